#pragma once

#include <QWizardPage>

class QLabel;
class QPushButton;

namespace kiln {

class CommandField;
class PublishJob;
class ReportView;

/// What was published and where, or why nothing was.
class ResultPage : public QWizardPage
{
    Q_OBJECT

public:
    explicit ResultPage(PublishJob &job);

    void initializePage() override;

private:
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString verdict() const;

    PublishJob &m_job;
    ReportView *m_report;
    QLabel *m_folder;
    QPushButton *m_openFolder;
    QPushButton *m_startAgain;
    CommandField *m_command;
};

} // namespace kiln
