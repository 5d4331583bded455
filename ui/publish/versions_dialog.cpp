#include "ui/publish/versions_dialog.h"

#include "core/base/text.h"
#include "core/release/publish/channel.h"
#include "ui/context/project_context.h"
#include "ui/panels/folder_field.h"
#include "ui/style/empty_state.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace kiln {
namespace {

enum Column { VersionColumn, TimeColumn, OriginColumn, NotesColumn };

void addField(QBoxLayout &layout, const QString &title, QWidget *field, int stretch)
{
    auto *label = new PlainLabel(title, TextStyle::Strong);
    label->setBuddy(field);
    layout.addWidget(label);
    layout.addWidget(field, stretch);
}

} // namespace

VersionsDialog::VersionsDialog(ProjectContext &context, const PublishRequest &place, QWidget *parent)
    : QDialog(parent), m_context(context), m_project(context.snapshot()->project), m_channel(new QComboBox),
      m_folder(new FolderField(tr("Folder"), context.root())), m_pages(new QStackedWidget), m_list(new QTreeWidget),
      m_empty(new EmptyState), m_outcome(new ElidedLabel({}, TextStyle::Muted)),
      m_loader([this](const std::shared_ptr<Versions> &versions) { showVersions(*versions); })
{
    setWindowTitle(tr("Versions of %1").arg(context.projectName()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_channel->setMinimumContentsLength(12);
    m_outcome->setObjectName("outcome");
    m_list->setAccessibleName(tr("Versions"));
    m_list->setHeaderLabels({tr("Version"), tr("Published"), tr("Origin"), tr("Notes")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(NotesColumn, QHeaderView::Stretch);
    markCard(m_list);
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_empty);

    auto *fields = new QHBoxLayout;
    addField(*fields, tr("&Channel"), m_channel, 0);
    fields->addSpacing(12);
    addField(*fields, tr("&Folder"), m_folder, 1);
    auto *buttons = new QHBoxLayout;
    m_rollBack = addButton(*buttons, "undo", tr("&Roll Back…"), tr("Adds a new version with this one's packages."));
    m_promote = addButton(*buttons, "publish", tr("&Promote…"), tr("Copies this version to another channel."));
    m_notes = addButton(*buttons, "edit", tr("Edit &Notes…"), tr("Changes what this version says about itself."));
    m_prune = addButton(*buttons, "trash", tr("Prune &Older…"), tr("Deletes the versions before this one."));
    buttons->addStretch();
    connect(addButton(*buttons, {}, tr("Close"), {}), &QPushButton::clicked, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(fields);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_outcome);
    layout->addLayout(buttons);
    resize(820, 460);

    const PublishConfig config = configInForce(*m_project, place);
    m_folder->setFolder(config.publish);
    connect(m_channel, &QComboBox::currentTextChanged, this, &VersionsDialog::reload);
    connect(m_folder, &FolderField::changed, this, [this] { listChannels(m_channel->currentText()); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &VersionsDialog::updateButtons);
    connect(m_rollBack, &QPushButton::clicked, this, [this] { reissue(m_channel->currentText()); });
    connect(m_promote, &QPushButton::clicked, this, [this] { reissue({}); });
    connect(m_notes, &QPushButton::clicked, this, &VersionsDialog::editNotes);
    connect(m_prune, &QPushButton::clicked, this, [this] {
        PublishRequest rehearsal = request();
        rehearsal.dryRun = true;
        prune(rehearsal, selected()->number);
    });
    connect(&context, &ProjectContext::workspaceChanged, this, &QDialog::reject);
    listChannels(config.channel);
    m_list->setFocus();
}

QPushButton *VersionsDialog::addButton(QLayout &layout, const QString &iconName, const QString &text,
                                       const QString &hint)
{
    auto *button = new QPushButton(iconName.isEmpty() ? QIcon() : themedIcon(iconName), text, this);
    button->setAutoDefault(false);
    button->setToolTip(hint);
    layout.addWidget(button);
    return button;
}

PublishRequest VersionsDialog::request() const
{
    return {.channel = m_channel->currentText(), .publishFolder = m_folder->folder()};
}

const History::Version *VersionsDialog::selected() const
{
    const int row = m_list->currentIndex().row();
    return row >= 0 && row < std::ssize(m_versions) ? &m_versions[row] : nullptr;
}

void VersionsDialog::listChannels(const QString &preferred)
{
    QStringList names =
        QDir(m_folder->absoluteFolder() + '/' + m_project->name()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    if (names.isEmpty())
        names.append(preferred);
    m_channel->clear();
    m_channel->addItems(names);
    m_channel->setCurrentText(preferred);
}

void VersionsDialog::reload()
{
    // The buttons must never act on one channel's row in another channel.
    m_versions.clear();
    m_list->clear();
    updateButtons();
    m_loader.abandon();
    m_loader.request([project = m_project, request = request()] { return listVersions(*project, request); });
}

void VersionsDialog::showVersions(const Versions &versions)
{
    if (versions) {
        m_versions = *versions;
        m_empty->setMessage("history", tr("No versions yet"), tr("Nothing has been published to this channel."));
    } else {
        m_empty->setMessage("warning", tr("The versions cannot be read"), versions.error().toString());
    }
    for (const History::Version &version : m_versions) {
        const bool isLatest = &version == m_versions.data();
        auto *item = new QTreeWidgetItem(m_list, {(isLatest ? tr("%1 (latest)") : u"%1"_s).arg(version.number),
                                                  QLocale().toString(version.time.toLocalTime(), QLocale::ShortFormat),
                                                  describeOrigin(version, m_channel->currentText()),
                                                  version.notes.simplified()});
        item->setIcon(VersionColumn,
                      themedIcon(isLatest ? "publish" : "history", isLatest ? Tone::Accent : Tone::Muted));
        if (!version.notes.isEmpty())
            item->setToolTip(NotesColumn, plainToolTip(version.notes));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_pages->setCurrentIndex(m_versions.empty() ? 1 : 0);
}

void VersionsDialog::updateButtons()
{
    const History::Version *version = selected();
    m_rollBack->setEnabled(version && version != m_versions.data());
    m_promote->setEnabled(version != nullptr);
    m_notes->setEnabled(version != nullptr);
    m_prune->setEnabled(version && version != &m_versions.back());
}

void VersionsDialog::reissue(const QString &channel)
{
    accept();
    Q_EMIT reissueChosen({m_channel->currentText(), selected()->number}, channel, m_folder->folder());
}

void VersionsDialog::editNotes()
{
    const int number = selected()->number;
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Notes on Version %1").arg(number));
    dialog->setLabelText(tr("They are kept in the channel's manifest, where players can read them."));
    dialog->setTextValue(selected()->notes);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, number](const QString &notes) {
        PublishRequest noting = request();
        noting.notes = notes;
        const auto annotate = [project = m_project, number, noting](Session &, const SessionMonitor &monitor) {
            return annotateVersion(*project, number, noting, monitor);
        };
        m_context.workspace()->run(annotate).then(this, [this](const Result<void> &outcome) {
            if (!outcome)
                showError(this, tr("The Notes Were Not Saved"), outcome.error().toString());
            reload();
        });
    });
    dialog->open();
}

void VersionsDialog::prune(const PublishRequest &request, int oldestKept)
{
    const auto work = [project = m_project, request, oldestKept](Session &, const SessionMonitor &monitor) {
        return pruneVersions(*project, {.from = oldestKept}, request, monitor);
    };
    m_context.workspace()->run(work).then(this, [this, request, oldestKept](const Result<Pruning> &pruning) {
        if (pruning && request.dryRun)
            return confirmPruning(*pruning, request, oldestKept);
        if (pruning)
            m_outcome->setText(tr("Pruning freed %1.").arg(formatSize(pruning->bytes)));
        else
            showError(this, tr("Pruning Stopped"), pruning.error().toString());
        reload();
    });
}

void VersionsDialog::confirmPruning(const Pruning &pruning, PublishRequest request, int oldestKept)
{
    request.dryRun = false;
    auto *question = new QMessageBox(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setWindowTitle(tr("Prune Older Versions"));
    question->setText(
        tr("Delete every version of “%1” before version %2?\n\nThat frees %3, and cannot be undone. Files "
           "that the other versions name stay.")
            .arg(request.channel, QString::number(oldestKept), formatSize(pruning.bytes)));
    connect(question->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, request, oldestKept] { prune(request, oldestKept); });
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    question->open();
}

} // namespace kiln
