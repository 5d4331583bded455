#include "ui/publish/report_view.h"

#include "ui/models/problem_model.h"
#include "ui/models/state_look.h"
#include "ui/panels/problem_list.h"
#include "ui/publish/picture_pair.h"
#include "ui/publish/review_model.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QTreeView>

namespace kiln {
namespace {

/// A package with more changes starts folded.
constexpr int maxUnfolded = 500;

} // namespace

ReportView::ReportView(ProjectContext &context, QWidget *parent)
    : QWidget(parent), m_icon(new QLabel), m_verdict(new PlainLabel), m_model(new ReviewModel(context, this)),
      m_changes(new QTreeView), m_pictures(new PicturePair), m_problems(new ProblemList(context))
{
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_changes->setAccessibleName(tr("Changes"));
    m_changes->setModel(m_model);
    m_changes->setUniformRowHeights(true);
    m_changes->setAllColumnsShowFocus(true);
    const int letter = fontMetrics().horizontalAdvance(u'0');
    for (const auto &[column, letters] : {std::pair(ReviewModel::Name, 32), std::pair(ReviewModel::Kind, 11),
                                          std::pair(ReviewModel::Size, 9), std::pair(ReviewModel::Growth, 10)})
        m_changes->setColumnWidth(column, letters * letter);
    m_problems->view()->setAccessibleName(tr("Errors and warnings"));
    // It gets its share of the page, and not the height that any list asks for.
    m_problems->view()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_problems->view()->setMinimumHeight(4 * fontMetrics().lineSpacing());
    markCard(m_changes);
    markCard(m_problems->view());

    auto *headline = new QHBoxLayout;
    headline->addWidget(m_icon);
    headline->addWidget(m_verdict, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(headline);
    layout->addWidget(m_problems, 1);
    layout->addWidget(m_changes, 3);
    layout->addWidget(m_pictures);
    layout->addStretch();
    connect(m_changes->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReportView::showPictures);
    // So that the first is spelled out, with its remedy.
    connect(m_problems->model(), &ProblemModel::modelReset, this,
            [this] { m_problems->view()->setCurrentIndex(m_problems->model()->index(0, 0)); });
}

QString ReportView::failure(const BuildReport &report)
{
    if (report.cancelled)
        return tr("Cancelled. The published versions are as they were.");
    if (!report.untrustedScripts.isEmpty())
        return tr("Nothing is published, since the project may not run its programs.");
    return tr("Nothing is published until these errors are mended.");
}

void ReportView::showOutcome(const ReleaseOrder::Outcome &outcome, const QString &verdict)
{
    const PublishReport &report = outcome.report;
    const Diagnostics diagnostics = outcome.diagnostics();
    const int warnings = int(std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity));
    const bool isCancelled = report.build.cancelled || (outcome.deploy && outcome.deploy->cancelled);
    const QIcon icon = isCancelled            ? severityIcon(Severity::Info)
                       : !outcome.succeeded() ? stateIcon(State::Failed)
                       : warnings > 0         ? severityIcon(Severity::Warning)
                                              : stateIcon(State::Built);
    m_icon->setPixmap(icon.pixmap(QSize(20, 20), devicePixelRatio()));
    const QString admission = warnings == 1 ? tr("There is a warning.") : tr("There are %L1 warnings.").arg(warnings);
    m_verdict->setText(!report.succeeded() ? failure(report.build)
                       : warnings > 0      ? verdict + u' ' + admission
                                           : verdict);
    m_problems->model()->setSnapshot(std::make_shared<Snapshot>(), {.extra = diagnostics});
    m_problems->setVisible(warnings > 0 || hasErrors(diagnostics));
    m_pictures->hide();
    m_model->setReview(report.build.cancelled ? nullptr : report.review);
    m_changes->setVisible(m_model->rowCount() > 0);
    unfold();
}

/// Also selects the first texture that has two pictures to compare.
void ReportView::unfold()
{
    QModelIndex texture;
    m_changes->expandToDepth(0);
    for (int platform = 0; platform < m_model->rowCount(); ++platform) {
        m_changes->setFirstColumnSpanned(platform, {}, true);
        const QModelIndex above = m_model->index(platform, 0);
        for (int row = 0; row < m_model->rowCount(above); ++row) {
            const QModelIndex package = m_model->index(row, 0, above);
            if (m_model->rowCount(package) > maxUnfolded)
                continue;
            m_changes->expand(package);
            const auto &resources = m_model->packageAt(package)->resources;
            const auto found = std::ranges::find_if(resources, [](const ResourceReview &resource) {
                return !resource.picture.isEmpty() && !resource.pictureBefore.isEmpty();
            });
            if (!texture.isValid() && found != resources.end())
                texture = m_model->index(int(found - resources.begin()), 0, package);
        }
    }
    m_changes->setCurrentIndex(texture);
}

void ReportView::showPictures(const QModelIndex &index)
{
    const ResourceReview *resource = m_model->resourceAt(index);
    const bool hasPicture = resource && !(resource->picture.isEmpty() && resource->pictureBefore.isEmpty());
    m_pictures->setVisible(hasPicture);
    if (hasPicture)
        m_pictures->showChange(*m_model->packageAt(index), *resource);
}

} // namespace kiln
