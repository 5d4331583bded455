#include "ui/publish/export_dialog.h"

#include "core/base/digest.h"
#include "core/release/publish/presets.h"
#include "ui/context/cache_preferences.h"
#include "ui/context/project_context.h"
#include "ui/context/trust.h"
#include "ui/panels/folder_field.h"
#include "ui/publish/command_field.h"
#include "ui/style/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>

namespace kiln {
namespace {

struct Outcome
{
    BuildReport build;
    Result<ExportReport> exported = ExportReport();
};

QString settingsKey(const QString &root)
{
    return "exports/" + QString::number(fingerprint(root.toUtf8()), 16);
}

QString describe(const Outcome &outcome)
{
    const Diagnostics &problems = outcome.build.diagnostics;
    if (!outcome.build.succeeded()) {
        const auto error = std::ranges::find_if(problems, &Diagnostic::isError);
        return ExportDialog::tr("Nothing was exported.")
               + (error == problems.end() ? QString() : u' ' + error->toString());
    }
    if (!outcome.exported)
        return outcome.exported.error().toString();
    const ExportReport &report = *outcome.exported;
    const QString counts = ExportDialog::tr("Exported: %L1 written, %L2 deleted, %L3 unchanged.")
                               .arg(report.written.size())
                               .arg(report.deleted.size())
                               .arg(report.unchanged);
    return problems.isEmpty() ? counts : counts + u' ' + ExportDialog::tr("The build has warnings: see Problems.");
}

} // namespace

ExportDialog::ExportDialog(ProjectContext &context, QWidget *parent)
    : QDialog(parent), m_context(context), m_platform(new QComboBox),
      m_folder(new FolderField(tr("Folder"), context.root())), m_command(new CommandField), m_outcome(new PlainLabel)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export to a Folder"));
    const Platforms &platforms = context.snapshot()->project->platforms;
    const QStringList last = QSettings().value(settingsKey(context.root())).toStringList();
    m_platform->setObjectName("exportPlatform");
    m_platform->addItems(platforms.names());
    m_platform->setCurrentText(last.value(0, platforms.published().value(0)));
    m_folder->setFolder(last.value(1, u"export"_s));
    m_outcome->setObjectName("exportOutcome");
    m_outcome->setWordWrap(true);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto *about = new PlainLabel(tr("Writes plain files with readable names, for an engine that has no Kiln runtime. "
                                    "Your own files in the folder stay as they are."));
    about->setWordWrap(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);

    auto *form = new QFormLayout(this);
    form->setContentsMargins(20, 18, 20, 16);
    form->setSpacing(10);
    form->addRow(new PlainLabel(windowTitle(), TextStyle::Heading));
    form->addRow(about);
    form->addRow(tr("&Platform"), m_platform);
    form->addRow(tr("&Folder"), m_folder);
    form->addRow(m_command);
    form->addRow(m_outcome);
    form->addRow(buttons);
    m_export->setDefault(true);
    resize(620, 0);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_platform, &QComboBox::activated, this, &ExportDialog::takeChoices);
    connect(m_folder, &FolderField::changed, this, &ExportDialog::takeChoices);
    connect(&context, &ProjectContext::workspaceChanged, this, [this] { done(Rejected); });
    takeChoices();
}

ExportRequest ExportDialog::request() const
{
    return {.folder = m_folder->absoluteFolder(), .platform = m_platform->currentText()};
}

void ExportDialog::takeChoices()
{
    m_command->setCommand(shellLine({"kiln", "export", m_folder->folder(), "--platform", m_platform->currentText()}));
    m_export->setEnabled(!m_folder->folder().isEmpty() && !m_isRunning);
}

void ExportDialog::start()
{
    const ExportRequest chosen = request();
    BuildRequest build{.platforms = {chosen.platform}};
    preferences::applyTo(build, m_context);
    QSettings().setValue(settingsKey(m_context.root()), QStringList{chosen.platform, m_folder->folder()});
    m_isRunning = true;
    m_outcome->setText(tr("Building and exporting…"));
    takeChoices();
    const auto work = [build, chosen](Session &session, const SessionMonitor &monitor) {
        Outcome outcome{session.build(build, monitor)};
        if (outcome.build.succeeded())
            outcome.exported = session.exportBuilt(chosen, monitor);
        return outcome;
    };
    m_context.workspace()->run(work).then(this, [this](const Outcome &outcome) {
        const QString text = describe(outcome);
        if (outcome.build.untrustedScripts.isEmpty())
            return finish(text);
        askForTrust(this, m_context.root(), outcome.build.untrustedScripts,
                    [this, text](bool trusted) { trusted ? start() : finish(text); });
    });
}

void ExportDialog::finish(const QString &outcome)
{
    m_isRunning = false;
    m_outcome->setText(outcome);
    takeChoices();
}

void ExportDialog::reject()
{
    if (m_isRunning && m_context.workspace())
        m_context.workspace()->cancel();
    QDialog::reject();
}

} // namespace kiln
