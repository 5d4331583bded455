#pragma once

#include "core/release/publish/versions.h"

#include <QWizardPage>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace kiln {

class CommandField;
class FolderField;
class PublishJob;

/// What goes where, and with which patches and compressed copies. It keeps the job's choices current.
class ChoicesPage : public QWizardPage
{
    Q_OBJECT

public:
    explicit ChoicesPage(PublishJob &job);

    [[nodiscard]] bool isComplete() const override;
    /// Sets the page up for a promotion. The user has yet to choose the channel.
    void chooseOrigin(const VersionName &origin, const QString &folder);

private:
    [[nodiscard]] QListWidget *makeChecklist(const QString &title, const QString &iconName, const QStringList &names);
    [[nodiscard]] QWidget *makePresetField();
    [[nodiscard]] QWidget *makeContentField();
    [[nodiscard]] QWidget *makeCompressionField();
    void layOut();
    /// Empty for none.
    [[nodiscard]] Result<QString> destination() const;
    /// What the user has to change before going on, if anything.
    [[nodiscard]] QString obstacle() const;
    void showChoices(const PublishRequest &request);
    void showDestination();
    void takeChoices();
    void saveAsPreset();
    void openVersions();

    PublishJob &m_job;
    VersionName m_origin;
    QComboBox *m_preset;
    QPushButton *m_savePreset;
    QComboBox *m_content;
    QListWidget *m_platforms;
    QListWidget *m_packages;
    QLineEdit *m_channel;
    FolderField *m_folder;
    FolderField *m_destination;
    QCheckBox *m_upload;
    QSpinBox *m_patches;
    QMap<QString, QCheckBox *> m_compression;
    QCheckBox *m_remember;
    QLabel *m_outcome;
    CommandField *m_command;
};

} // namespace kiln
