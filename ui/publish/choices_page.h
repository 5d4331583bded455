#pragma once

#include <QWizardPage>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace kiln {

class FolderField;
class PublishJob;

/// Platforms, packages, channel and folder. Leaving it writes them to the job's request.
class ChoicesPage : public QWizardPage
{
    Q_OBJECT

public:
    explicit ChoicesPage(PublishJob &job);

    [[nodiscard]] bool isComplete() const override;
    bool validatePage() override;

private:
    [[nodiscard]] QListWidget *makeChecklist(const QString &title, const QString &iconName, const QStringList &names);
    /// What the user has to change before going on, if anything.
    [[nodiscard]] QString obstacle() const;
    void showOutcome();

    PublishJob &m_job;
    QString m_projectName;
    QListWidget *m_platforms;
    QListWidget *m_packages;
    QLineEdit *m_channel;
    FolderField *m_folder;
    QCheckBox *m_remember;
    QLabel *m_outcome;
};

} // namespace kiln
