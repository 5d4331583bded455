#pragma once

#include "ui/context/project_context.h"

#include <QStatusBar>

class QLabel;

namespace kiln {

/// Progress while the workspace is busy, then the last announcement; and the project's totals.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    explicit StatusBar(ProjectContext &context, QWidget *parent = nullptr);

    void setSummary(const QString &summary);

private:
    void showAnnouncement(const QString &message, Severity severity);

    QLabel *m_icon;
    QLabel *m_message;
    QLabel *m_summary;
};

} // namespace kiln
