#pragma once

#include "core/build/cache/cache_settings.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace kiln {

class FolderField;

/// Edits the user's preferences for the shared cache, and tries them out.
class SharedCacheDialog : public QDialog
{
    Q_OBJECT

public:
    explicit SharedCacheDialog(QWidget *parent);

    void accept() override;

private:
    /// Normalized, unless the location is empty.
    [[nodiscard]] Result<CacheSettings> typedSettings() const;
    void showOutcome();
    void test();

    FolderField *m_location;
    QCheckBox *m_readOnly;
    QLineEdit *m_user;
    QLineEdit *m_secret;
    QLabel *m_outcome;
    QPushButton *m_test = nullptr;
    QPushButton *m_save = nullptr;
    int m_edition = 0; ///< Counts edits, so that a test's late answer is dropped.
};

} // namespace kiln
