#include "ui/publish/publish_wizard.h"

#include "ui/publish/choices_page.h"
#include "ui/publish/export_dialog.h"
#include "ui/publish/progress_page.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/result_page.h"
#include "ui/publish/review_page.h"
#include "ui/publish/versions_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QPainter>
#include <QScreen>

namespace kiln {
namespace {

/// The wizard's pages as numbered steps, with those behind the user ticked off.
class StepList : public QWidget
{
public:
    explicit StepList(QWizard &wizard) : m_wizard(wizard)
    {
        int longest = 0;
        for (const int id : wizard.pageIds())
            longest = std::max(longest, fontMetrics().horizontalAdvance(wizard.page(id)->title()));
        setFixedWidth(longest + 64);
        connect(&wizard, &QWizard::currentIdChanged, this, [this] { update(); });
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QRect disc(4, 2, 22, 22);
        for (int number = 1; const int id : m_wizard.pageIds()) {
            const bool isReached = id <= m_wizard.currentId();
            painter.setPen(Qt::NoPen);
            painter.setBrush(themeColor(isReached ? Tone::AccentFill : Tone::Border));
            if (number > 1)
                painter.drawRect(disc.center().x(), disc.top() - 16, 2, 13);
            painter.drawEllipse(disc);
            painter.setPen(themeColor(isReached ? Tone::OnAccent : Tone::Text));
            if (id < m_wizard.currentId())
                themedIcon("check", Tone::OnAccent).paint(&painter, disc.adjusted(5, 5, -5, -5));
            else
                painter.drawText(disc, Qt::AlignCenter, QString::number(number));
            painter.setPen(themeColor(id == m_wizard.currentId() ? Tone::Text : Tone::Muted));
            painter.drawText(disc.adjusted(32, 0, width(), 0), Qt::AlignVCenter, m_wizard.page(id)->title());
            disc.translate(0, 41);
            ++number;
        }
    }

private:
    QWizard &m_wizard;
};

} // namespace

PublishWizard::PublishWizard(ProjectContext &context, QWidget *parent)
    : QWizard(parent), m_job(new PublishJob(context, this))
{
    setWindowTitle(tr("Publish %1").arg(context.projectName()));
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage | NoBackButtonOnLastPage | NoCancelButtonOnLastPage | HaveCustomButton1);
    setButtonText(CustomButton1, tr("E&xport to a Folder…"));
    setButtonText(NextButton, tr("&Next"));
    setButtonText(BackButton, tr("&Back"));
    setButtonText(CommitButton, tr("&Publish"));
    setButtonText(FinishButton, tr("&Done"));
    setPage(Choices, new ChoicesPage(*m_job));
    setPage(Review, new ReviewPage(*m_job));
    setPage(Publishing, new ProgressPage(*m_job));
    setPage(Outcome, new ResultPage(*m_job));
    setSideWidget(new StepList(*this));
    setContentsMargins(6, 12, 6, 4);
    resize(1080, std::clamp(screen()->availableSize().height() - 120, 660, 860));
    connect(this, &QWizard::currentIdChanged, this,
            [this](int page) { setOption(HaveCustomButton1, page == Choices); });
    connect(this, &QWizard::customButtonClicked, this, [this, &context] {
        if (!context.snapshot()->project)
            return showError(this, tr("Export to a Folder"), tr("Mend the project's configuration first."));
        (new ExportDialog(context, this))->open();
    });
    connect(&context, &ProjectContext::workspaceChanged, this, [this] { done(Rejected); });
}

void PublishWizard::openVersions(ProjectContext &context, QWidget *parent)
{
    auto *dialog = new VersionsDialog(context, {}, parent);
    connect(dialog, &VersionsDialog::promotionChosen, parent,
            [&context, parent](const VersionName &origin, const QString &folder) {
                if (!context.snapshot()->project)
                    return showError(parent, tr("Versions"), tr("Mend the project's configuration first."));
                auto *wizard = new PublishWizard(context, parent);
                wizard->setAttribute(Qt::WA_DeleteOnClose);
                wizard->open();
                qobject_cast<ChoicesPage *>(wizard->page(Choices))->chooseOrigin(origin, folder);
            });
    dialog->open();
}

void PublishWizard::reject()
{
    m_job->cancel();
    if (currentId() != Publishing)
        QWizard::reject();
}

} // namespace kiln
