#include "ui/panels/details_panel.h"

#include "core/base/text.h"
#include "ui/models/state_look.h"
#include "ui/models/totals.h"
#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace kiln {
namespace {

enum Column { PlatformColumn, FileColumn, OriginColumn, SizeColumn, StateColumn };
constexpr int SourceRole = Qt::UserRole;
constexpr qsizetype maxReasonLength = 300;

} // namespace

DetailsPanel::DetailsPanel(ProjectContext &context, QWidget *parent)
    : QStackedWidget(parent), m_context(context), m_name(new ElidedLabel({}, TextStyle::Strong)),
      m_facts(new ElidedLabel({}, TextStyle::Muted)), m_reason(new PlainLabel), m_platforms(new QTreeWidget)
{
    m_reason->setObjectName("reason");
    m_reason->setWordWrap(true);
    m_reason->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_reason->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_platforms->setAccessibleName(tr("The file that each platform gets"));
    m_platforms->setHeaderLabels({tr("Platform"), tr("Gets"), tr("As"), tr("Size"), tr("State")});
    m_platforms->headerItem()->setTextAlignment(SizeColumn, Qt::AlignRight | Qt::AlignVCenter);
    m_platforms->setRootIsDecorated(false);
    m_platforms->setAllColumnsShowFocus(true);
    m_platforms->header()->setMinimumSectionSize(12 * fontMetrics().averageCharWidth());
    m_platforms->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(6, 8, 6, 0);
    layout->setSpacing(2);
    for (QLabel *label : {m_name, m_facts, m_reason}) {
        label->setContentsMargins(6, 0, 6, 0);
        layout->addWidget(label);
    }
    layout->addWidget(m_platforms, 1);
    addWidget(
        new EmptyState("platform", tr("No resource selected"), tr("Select one to see which file each platform gets.")));
    addWidget(page);

    connect(&context, &ProjectContext::selectionChanged, this, &DetailsPanel::refresh);
    connect(&context, &ProjectContext::snapshotChanged, this, &DetailsPanel::refresh);
    connect(&context, &ProjectContext::rowsChanged, this, [this](const QList<RowChange> &changes) {
        const SelectedItem *shown = m_context.currentResource();
        if (shown && std::ranges::any_of(changes, [&](const auto &row) { return row.value.id == shown->resourceId; }))
            refresh();
    });
    connect(m_platforms, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (const QString source = item->data(FileColumn, SourceRole).toString(); !source.isEmpty())
            m_context.openFile(source);
    });
}

void DetailsPanel::refresh()
{
    const SelectedItem *resource = m_context.currentResource();
    const auto rows =
        resource ? m_context.live().rowsOf(resource->package, resource->resourceId) : QList<PlatformRow>();
    setCurrentIndex(rows.isEmpty() ? 0 : 1);
    m_platforms->clear();
    if (rows.isEmpty())
        return;

    const auto selected =
        std::ranges::find(rows, resource->platform, [](const auto &row) { return row.target->platform; });
    const auto urgency = [](const PlatformRow &entry) { return std::ranges::find(statesByUrgency, entry.row->state); };
    describe(selected == rows.end() ? std::ranges::min(rows, {}, urgency) : *selected);
    for (const TargetSnapshot &target : m_context.snapshot()->targets) {
        if (target.package == resource->package)
            addPlatform(target.platform, rows);
    }
}

void DetailsPanel::describe(const PlatformRow &entry)
{
    const ResourceRow &row = *entry.row;
    QStringList facts{row.type};
    if (!row.tags.isEmpty())
        facts.append(tr("tagged %1").arg(row.tags.join(", ")));
    facts.append(tr("source %1").arg(formatSize(row.sourceSize)));
    if (!row.processor.isEmpty() && row.processor != row.type)
        facts.append(tr("processor %1").arg(row.processor));
    m_name->setText(entry.target->package + " › " + row.name);
    m_facts->setText(facts.join(" · "));

    const QString reason = row.reason.size() > maxReasonLength ? row.reason.first(maxReasonLength) + "…" : row.reason;
    m_reason->setText(tr("%1 on %2: %3").arg(standingLabel(row), entry.target->platform, reason.simplified()));
    m_reason->setVisible(!reason.isEmpty());
}

void DetailsPanel::addPlatform(const QString &platform, const QList<PlatformRow> &rows)
{
    auto *item = new QTreeWidgetItem(m_platforms, {platform});
    const auto entry = std::ranges::find(rows, platform, [](const auto &row) { return row.target->platform; });
    if (entry == rows.end()) {
        item->setText(FileColumn, tr("Nothing"));
        item->setDisabled(true);
        return;
    }

    const ResourceRow &row = *entry->row;
    item->setText(FileColumn, fileNameOf(row.source).toString());
    item->setData(FileColumn, SourceRole, row.source);
    item->setToolTip(FileColumn, plainToolTip(row.source));
    const bool isGeneric = m_platforms->topLevelItemCount() == 1;
    const QString shared = hasOwnSettings(*m_context.snapshot(), *entry) ? tr("Own settings") : tr("Inherited");
    item->setText(OriginColumn, row.isVariant ? tr("Override") : isGeneric ? tr("Original") : shared);
    item->setIcon(StateColumn, standingIcon(row));
    item->setText(StateColumn, standingLabel(row));
    item->setToolTip(StateColumn, plainToolTip(row.reason));
    item->setTextAlignment(SizeColumn, Qt::AlignRight | Qt::AlignVCenter);
    if (row.built) {
        item->setText(SizeColumn, formatSize(row.built->outputBytes));
        item->setToolTip(SizeColumn, plainToolTip(entry->target->outputFiles(row).join('\n')));
    }
    if (row.isVariant) {
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        item->setFont(FileColumn, strong);
    }
}

} // namespace kiln
