#include "ui/publish/versions_dialog.h"

#include "core/base/text.h"
#include "core/release/publish/channel.h"
#include "core/release/publish/review.h"
#include "ui/context/project_context.h"
#include "ui/panels/folder_field.h"
#include "ui/panels/progress_view.h"
#include "ui/publish/upload_consent.h"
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

QString describeStanding(const VersionList &list)
{
    const QString live =
        list.live == 0
            ? VersionsDialog::tr("Nothing is live at %1.").arg(list.destination)
            : VersionsDialog::tr("Version %1 is live at %2.").arg(QString::number(list.live), list.destination);
    return list.awaitsDeploy ? live + u' ' + VersionsDialog::tr("This computer has changes that are not there yet.")
                             : live;
}

} // namespace

VersionsDialog::VersionsDialog(ProjectContext &context, const PublishRequest &place, QWidget *parent)
    : QDialog(parent), m_context(context), m_project(context.snapshot()->project), m_channel(new QComboBox),
      m_folder(new FolderField(tr("Folder"), context.root())), m_pages(new QStackedWidget), m_list(new QTreeWidget),
      m_empty(new EmptyState), m_standing(new ElidedLabel), m_outcome(new ElidedLabel({}, TextStyle::Muted)),
      m_progress(new ProgressView(Qt::Horizontal)),
      m_loader([this](const std::shared_ptr<Versions> &versions) { showVersions(*versions); })
{
    setWindowTitle(tr("Versions of %1").arg(context.projectName()));
    setAttribute(Qt::WA_DeleteOnClose);
    m_channel->setMinimumContentsLength(12);
    m_standing->setObjectName("standing");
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
    m_close = addButton(*buttons, {}, {}, {});
    auto *destination = new QHBoxLayout;
    destination->addWidget(m_standing, 1);
    m_upload = addButton(*destination, "publish", tr("&Upload"), tr("Gives players what this computer has."));
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(fields);
    layout->addLayout(destination);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_outcome);
    layout->addWidget(m_progress);
    layout->addLayout(buttons);
    resize(820, 460);

    const PublishConfig config = configInForce(*m_project, place);
    m_folder->setFolder(config.publish);
    connect(m_channel, &QComboBox::currentTextChanged, this, &VersionsDialog::reload);
    connect(m_folder, &FolderField::changed, this, [this] { listChannels(m_channel->currentText()); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &VersionsDialog::updateButtons);
    connect(m_rollBack, &QPushButton::clicked, this, [this] {
        ReleaseOrder order{request(), VersionName{m_channel->currentText(), selected()->number},
                           !m_known.destination.isEmpty()};
        order.request.dryRun = true;
        rollBack(order);
    });
    connect(m_promote, &QPushButton::clicked, this, &VersionsDialog::promote);
    connect(m_upload, &QPushButton::clicked, this,
            [this] { askToUpload(this, m_context.root(), m_known.destination, [this] { upload(); }); });
    connect(m_close, &QPushButton::clicked, this, &VersionsDialog::reject);
    connect(&context, &ProjectContext::progressed, m_progress, &ProgressView::showProgress);
    connect(m_notes, &QPushButton::clicked, this, &VersionsDialog::editNotes);
    connect(m_prune, &QPushButton::clicked, this, [this] {
        PublishRequest rehearsal = request();
        rehearsal.dryRun = true;
        prune(rehearsal, selected()->number);
    });
    connect(&context, &ProjectContext::workspaceChanged, this, [this] { done(Rejected); });
    setWorking(false);
    listChannels(config.channel);
    m_list->setFocus();
}

VersionsDialog::~VersionsDialog()
{
    *m_loadIsUnwanted = true;
}

void VersionsDialog::reject()
{
    if (m_isWorking)
        m_context.workspace()->cancel();
    else
        QDialog::reject();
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
    return row >= 0 && row < std::ssize(m_known.versions) ? &m_known.versions[row] : nullptr;
}

void VersionsDialog::listChannels(const QString &preferred)
{
    QStringList names =
        QDir(m_folder->absoluteFolder() + '/' + m_project->name()).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    names += m_project->publishing.destinations.keys();
    names.removeDuplicates();
    names.sort();
    if (names.isEmpty())
        names.append(preferred);
    m_channel->clear();
    m_channel->addItems(names);
    m_channel->setCurrentText(preferred);
}

void VersionsDialog::reload()
{
    // The buttons must never act on one channel's row in another channel.
    m_known = {};
    m_list->clear();
    updateButtons();
    m_loader.abandon();
    *std::exchange(m_loadIsUnwanted, std::make_shared<std::atomic<bool>>()) = true;
    const QString destination = m_project->publishing.destinations.value(m_channel->currentText());
    m_standing->setText(describeTransfer({Progress::Step::Downloading, 0, 0, destination}));
    m_standing->setVisible(!destination.isEmpty());
    m_upload->setVisible(!destination.isEmpty());
    m_loader.request([project = m_project, request = request(), isUnwanted = m_loadIsUnwanted] {
        return listVersions(*project, request, {.cancel = isUnwanted.get()});
    });
}

void VersionsDialog::showVersions(const Versions &versions)
{
    if (versions) {
        m_known = *versions;
        m_empty->setMessage("history", tr("No versions yet"), tr("Nothing has been published to this channel."));
    } else {
        m_empty->setMessage("warning", tr("The versions cannot be read"), versions.error().toString());
    }
    m_standing->setText(versions ? describeStanding(m_known) : QString());
    if (!m_known.warnings.isEmpty())
        m_outcome->setText(m_known.warnings.first().message);
    for (const History::Version &version : m_known.versions) {
        const bool isLatest =
            m_known.destination.isEmpty() ? &version == m_known.versions.data() : version.number == m_known.live;
        const QString label = m_known.destination.isEmpty()   ? (isLatest ? tr("%1 (latest)") : u"%1"_s)
                              : isLatest                      ? tr("%1 (live)")
                              : version.number > m_known.live ? tr("%1 (not uploaded)")
                                                              : u"%1"_s;
        auto *item = new QTreeWidgetItem(
            m_list, {label.arg(version.number), QLocale().toString(version.time.toLocalTime(), QLocale::ShortFormat),
                     describeOrigin(version, m_channel->currentText()), version.notes.simplified()});
        item->setIcon(VersionColumn,
                      themedIcon(isLatest ? "publish" : "history", isLatest ? Tone::Accent : Tone::Muted));
        if (!version.notes.isEmpty())
            item->setToolTip(NotesColumn, plainToolTip(version.notes));
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_pages->setCurrentIndex(m_known.versions.empty() ? 1 : 0);
    updateButtons();
}

void VersionsDialog::updateButtons()
{
    const History::Version *version = m_isWorking ? nullptr : selected();
    m_upload->setEnabled(m_known.awaitsDeploy && !m_isWorking);
    m_rollBack->setEnabled(version && version != m_known.versions.data());
    m_promote->setEnabled(version != nullptr);
    m_notes->setEnabled(version != nullptr);
    m_prune->setEnabled(version && version != &m_known.versions.back());
}

void VersionsDialog::setWorking(bool isWorking)
{
    m_isWorking = isWorking;
    m_progress->showProgress({});
    m_progress->setVisible(isWorking);
    m_outcome->setVisible(!isWorking);
    m_channel->setEnabled(!isWorking);
    m_folder->setEnabled(!isWorking);
    m_close->setText(isWorking ? tr("Cancel") : tr("Close"));
    updateButtons();
}

void VersionsDialog::confirm(const QString &title, const QString &text, const QString &action,
                             const std::function<void()> &agreed)
{
    auto *question = new QMessageBox(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setWindowTitle(title);
    question->setText(text);
    connect(question->addButton(action, QMessageBox::DestructiveRole), &QPushButton::clicked, this, agreed);
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    question->open();
}

void VersionsDialog::conclude(const QString &failureTitle, const Diagnostics &diagnostics, const QString &sentence)
{
    const auto error = std::ranges::find_if(diagnostics, &Diagnostic::isError);
    if (error != diagnostics.end())
        showError(this, failureTitle, error->toString());
    m_outcome->setText(error != diagnostics.end() ? QString()
                       : diagnostics.isEmpty()    ? sentence
                                                  : sentence + u' ' + diagnostics.first().message);
    reload();
}

void VersionsDialog::promote()
{
    accept();
    Q_EMIT promotionChosen({m_channel->currentText(), selected()->number}, m_folder->folder());
}

void VersionsDialog::rollBack(const ReleaseOrder &order)
{
    setWorking(true);
    const auto work = [order, project = m_project](Session &session, const SessionMonitor &monitor) {
        return order.carryOut(*project, session, monitor);
    };
    m_context.workspace()->run(work).then(this, [this, order](const ReleaseOrder::Outcome &outcome) {
        setWorking(false);
        const bool isSame = outcome.succeeded() && !outcome.report.isNewVersion;
        if (order.request.dryRun && outcome.succeeded() && !isSame)
            return confirmRollback(order, outcome.report);
        const QString version = QString::number(outcome.report.version), origin = QString::number(order.origin->number);
        conclude(outcome.deploy ? tr("The Rollback Was Not Uploaded") : tr("Nothing Was Rolled Back"),
                 outcome.diagnostics(),
                 !outcome.succeeded() ? tr("Cancelled.")
                 : isSame             ? tr("Version %1 has the packages of version %2 already.").arg(version, origin)
                                      : tr("Version %1 has the packages of version %2.").arg(version, origin));
    });
}

void VersionsDialog::confirmRollback(ReleaseOrder order, const PublishReport &rehearsal)
{
    order.request.dryRun = false;
    order.request.reviewed = rehearsal.review->identity;
    QStringList sentences{
        tr("Roll “%1” back to version %2?\n\nIts packages become version %3.")
            .arg(order.request.channel, QString::number(order.origin->number), QString::number(rehearsal.version)),
        describeLargestDownload(*rehearsal.review)};
    if (order.deploys)
        sentences.append(tr("It goes live at %1.").arg(rehearsal.destination));
    confirm(tr("Roll Back"), sentences.join(u' '), order.deploys ? tr("&Roll Back and Upload") : tr("&Roll Back"),
            [this, order] { rollBack(order); });
}

void VersionsDialog::upload()
{
    setWorking(true);
    const auto work = [project = m_project, request = request()](Session &, const SessionMonitor &monitor) {
        return deployChannel(*project, request, monitor);
    };
    m_context.workspace()->run(work).then(this, [this](const DeployReport &report) {
        setWorking(false);
        conclude(tr("Nothing Was Uploaded"), report.diagnostics,
                 report.cancelled ? tr("Cancelled.") : tr("Uploaded %1.").arg(formatSize(report.bytes)));
    });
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
    confirm(tr("Prune Older Versions"),
            tr("Delete every version of “%1” before version %2?\n\nThat frees %3, and cannot be undone. Files "
               "that the other versions name stay.")
                .arg(request.channel, QString::number(oldestKept), formatSize(pruning.bytes)),
            tr("&Delete"), [this, request, oldestKept] { prune(request, oldestKept); });
}

} // namespace kiln
