#include "ui/publish/report_view.h"

#include "ui/models/state_look.h"
#include "ui/publish/picture_pair.h"
#include "ui/publish/review_model.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTreeView>

namespace kiln {
namespace {

constexpr qsizetype maxMessages = 200;
/// A package with more changes starts folded.
constexpr int maxUnfolded = 500;

/// Errors first. The Problems panel has the rest.
QString firstMessages(Diagnostics diagnostics)
{
    std::ranges::stable_partition(diagnostics, &Diagnostic::isError);
    QStringList lines;
    for (const Diagnostic &diagnostic : diagnostics.mid(0, maxMessages))
        lines.append(diagnostic.toString());
    return lines.join('\n');
}

} // namespace

ReportView::ReportView(QWidget *parent)
    : QWidget(parent), m_icon(new QLabel), m_verdict(new PlainLabel), m_model(new ReviewModel(this)),
      m_changes(new QTreeView), m_pictures(new PicturePair), m_messages(new QPlainTextEdit)
{
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_changes->setAccessibleName(tr("Changes"));
    m_changes->setModel(m_model);
    m_changes->setUniformRowHeights(true);
    m_changes->setAllColumnsShowFocus(true);
    const int letter = fontMetrics().averageCharWidth();
    for (const auto &[column, letters] : {std::pair(ReviewModel::Name, 32), std::pair(ReviewModel::Kind, 11),
                                          std::pair(ReviewModel::Size, 9), std::pair(ReviewModel::Growth, 10)})
        m_changes->setColumnWidth(column, letters * letter);
    m_messages->setAccessibleName(tr("Errors and warnings"));
    m_messages->setObjectName("messages");
    m_messages->setReadOnly(true);
    m_messages->setTabChangesFocus(true);
    markCard(m_changes);
    markCard(m_messages);

    auto *headline = new QHBoxLayout;
    headline->addWidget(m_icon);
    headline->addWidget(m_verdict, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(headline);
    layout->addWidget(m_messages, 1);
    layout->addWidget(m_changes, 3);
    layout->addWidget(m_pictures);
    layout->addStretch();
    connect(m_changes->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReportView::showPictures);
}

QString ReportView::failure(const BuildReport &report)
{
    if (report.cancelled)
        return tr("Cancelled. The published versions are as they were.");
    if (!report.untrustedScripts.isEmpty())
        return tr("Nothing is published, since the project may not run its programs.");
    return tr("Nothing is published until these errors are mended.");
}

void ReportView::showReport(const PublishReport &report, const QString &success)
{
    const bool succeeded = report.succeeded();
    const QIcon icon =
        report.build.cancelled ? severityIcon(Severity::Info) : stateIcon(succeeded ? State::Built : State::Failed);
    m_icon->setPixmap(icon.pixmap(QSize(20, 20), devicePixelRatio()));
    m_verdict->setText(succeeded ? success : failure(report.build));
    m_messages->setPlainText(firstMessages(report.build.diagnostics));
    m_messages->setVisible(!report.build.diagnostics.isEmpty());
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
