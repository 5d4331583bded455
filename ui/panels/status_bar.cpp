#include "ui/panels/status_bar.h"

#include "ui/panels/progress_view.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTimer>

namespace kiln {
namespace {

/// A quicker command ends before its progress bar could do more than flash.
constexpr std::chrono::milliseconds progressDelay(150);

} // namespace

StatusBar::StatusBar(ProjectContext &context, QWidget *parent)
    : QStatusBar(parent), m_icon(new QLabel), m_message(new ElidedLabel),
      m_summary(new PlainLabel({}, TextStyle::Muted))
{
    m_message->setObjectName("announcement");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setObjectName("summary");
    auto *announcement = new QWidget;
    auto *row = new QHBoxLayout(announcement);
    row->setContentsMargins({});
    row->addWidget(m_icon);
    row->addWidget(m_message, 1);
    auto *progress = new ProgressView(Qt::Horizontal);
    auto *pages = new QStackedWidget;
    pages->addWidget(announcement);
    pages->addWidget(progress);
    setSizeGripEnabled(false);
    setContentsMargins(8, 2, 8, 2);
    addPermanentWidget(pages, 1);
    addPermanentWidget(m_summary);

    auto *delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, [pages, progress] { pages->setCurrentWidget(progress); });
    connect(&context, &ProjectContext::busyChanged, this, [=](bool busy) {
        busy ? delay->start(progressDelay) : delay->stop();
        progress->showProgress({});
        pages->setCurrentWidget(announcement);
    });
    connect(&context, &ProjectContext::progressed, progress, &ProgressView::showProgress);
    connect(&context, &ProjectContext::announced, this, &StatusBar::showAnnouncement);
    connect(&context, &ProjectContext::workspaceChanged, this, [this] { showAnnouncement({}, Severity::Info); });
}

void StatusBar::setSummary(const QString &summary)
{
    m_summary->setText(summary);
}

void StatusBar::showAnnouncement(const QString &message, Severity severity)
{
    m_icon->setPixmap(severityIcon(severity).pixmap(QSize(14, 14), devicePixelRatio()));
    m_icon->setVisible(severity != Severity::Info);
    m_message->setText(message);
    if (!message.isEmpty()) {
        QAccessibleAnnouncementEvent event(this, message);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace kiln
