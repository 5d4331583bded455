#include "ui/publish/report_view.h"

#include "core/base/text.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace kiln {
namespace {

enum Column { PackageColumn, PlatformColumn, ChangeColumn, ResourcesColumn, SizeColumn };
constexpr qsizetype maxMessages = 200;

void alignNumbers(QTreeWidgetItem &item)
{
    for (const int column : {ResourcesColumn, SizeColumn})
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
}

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
    : QWidget(parent), m_icon(new QLabel), m_verdict(new PlainLabel), m_packages(new QTreeWidget),
      m_messages(new QPlainTextEdit)
{
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_packages->setAccessibleName(tr("Packages"));
    m_packages->setHeaderLabels({tr("Package"), tr("Platform"), tr("Change"), tr("Resources"), tr("Size")});
    m_packages->setRootIsDecorated(false);
    m_packages->setAllColumnsShowFocus(true);
    m_packages->header()->setSectionResizeMode(QHeaderView::Stretch);
    alignNumbers(*m_packages->headerItem());
    m_messages->setAccessibleName(tr("Errors and warnings"));
    m_messages->setReadOnly(true);
    m_messages->setTabChangesFocus(true);
    markCard(m_packages);
    markCard(m_messages);

    auto *headline = new QHBoxLayout;
    headline->addWidget(m_icon);
    headline->addWidget(m_verdict, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(headline);
    layout->addWidget(m_packages, 3);
    layout->addWidget(m_messages, 1);
    layout->addStretch();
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
    listPackages(report.packages);
    m_packages->setVisible(succeeded);
    m_messages->setPlainText(firstMessages(report.build.diagnostics));
    m_messages->setVisible(!report.build.diagnostics.isEmpty());
}

void ReportView::listPackages(const QList<PublishedPackage> &packages)
{
    m_packages->clear();
    for (const PublishedPackage &package : packages) {
        auto *item = new QTreeWidgetItem(m_packages, {package.name, package.platform,
                                                      package.changed ? tr("Changed") : tr("Unchanged"),
                                                      QLocale().toString(package.resources), formatSize(package.size)});
        item->setIcon(PackageColumn, themedIcon("package", package.changed ? Tone::Accent : Tone::Muted));
        item->setToolTip(PackageColumn, plainToolTip(package.file));
        if (!package.changed)
            item->setForeground(ChangeColumn, themeColor(Tone::Muted));
        alignNumbers(*item);
    }
}

} // namespace kiln
