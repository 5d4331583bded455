#include "ui/panels/progress_view.h"

#include "core/release/publish/review.h"
#include "ui/models/live_snapshot.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace kiln {
namespace {

constexpr int barSteps = 1000;

QString describe(const Progress &progress)
{
    const QLocale locale;
    switch (progress.step) {
    case Progress::Step::Waiting:
        return Tr::tr("Waiting for %1…").arg(progress.subject);
    case Progress::Step::Checking:
        return Tr::tr("Checking for changes…");
    case Progress::Step::Building:
        return Tr::tr("Building, %1 of %2 done   %3")
            .arg(locale.toString(progress.done), locale.toString(progress.total), pathInPackage(progress.subject));
    case Progress::Step::Archiving:
        return Tr::tr("Packing %1…").arg(progress.subject);
    case Progress::Step::Downloading:
    case Progress::Step::Uploading:
        return describeTransfer(progress);
    }
    Q_UNREACHABLE_RETURN({});
}

} // namespace

ProgressView::ProgressView(Qt::Orientation orientation, QWidget *parent)
    : QWidget(parent), m_bar(new QProgressBar), m_text(new ElidedLabel({}, TextStyle::Muted))
{
    const bool isInline = orientation == Qt::Horizontal;
    m_bar->setAccessibleName(Tr::tr("Progress"));
    m_bar->setTextVisible(false);
    if (isInline)
        m_bar->setFixedWidth(160);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *layout = new QBoxLayout(isInline ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(m_bar);
    layout->addWidget(m_text, isInline ? 1 : 0);
    showProgress({});
}

void ProgressView::showProgress(const Progress &progress)
{
    // A bar repaints the window at once for each value, and reports that queued up would each cost a frame.
    m_bar->setUpdatesEnabled(false);
    m_bar->setMaximum(progress.total > 0 ? barSteps : 0);
    m_bar->setValue(progress.total > 0 ? int(double(progress.done) / double(progress.total) * barSteps) : 0);
    m_bar->setUpdatesEnabled(true);
    m_text->setText(describe(progress));
}

} // namespace kiln
