#pragma once

#include <QWidget>

class QLineEdit;

namespace kiln {

/// A folder that can be typed or browsed for.
class FolderField : public QWidget
{
    Q_OBJECT

public:
    /// A relative path is taken from `base`.
    FolderField(const QString &accessibleName, QString base, QWidget *parent = nullptr);

    /// As typed, with forward slashes and `~` spelled out.
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString absoluteFolder() const;
    void setFolder(const QString &folder);

Q_SIGNALS:
    void changed();

private:
    void browse();

    QString m_base;
    QLineEdit *m_edit;
};

} // namespace kiln
