#include "ui/publish/choices_page.h"

#include "core/release/publish/channel.h"
#include "core/release/publish/presets.h"
#include "ui/models/state_look.h"
#include "ui/panels/folder_field.h"
#include "ui/publish/command_field.h"
#include "ui/publish/publish_job.h"
#include "ui/publish/versions_dialog.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace kiln {
namespace {

QStringList checkedNames(const QListWidget &list)
{
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            names.append(list.item(row)->text());
    }
    return names;
}

/// A request says "all" with an empty list, which also drops what the project no longer has.
QStringList chosenNames(const QListWidget &list, const QStringList &all)
{
    const QStringList names = checkedNames(list);
    return names == all ? QStringList() : names;
}

void addField(QGridLayout &grid, int row, int column, const QString &title, QWidget *field)
{
    auto *label = new PlainLabel(title, TextStyle::Strong);
    label->setBuddy(field);
    label->setContentsMargins(0, 8, 0, 0);
    grid.addWidget(label, row, column);
    grid.addWidget(field, row + 1, column);
}

void checkNames(QListWidget &list, const QStringList &names)
{
    for (int row = 0; row < list.count(); ++row) {
        const bool isChosen = names.isEmpty() || names.contains(list.item(row)->text(), Qt::CaseInsensitive);
        list.item(row)->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
    }
}

QWidget *withButton(QWidget *field, QPushButton *button)
{
    button->setAutoDefault(false);
    auto *pair = new QWidget;
    pair->setFocusProxy(field);
    auto *layout = new QHBoxLayout(pair);
    layout->setContentsMargins({});
    layout->addWidget(field, 1);
    layout->addWidget(button);
    return pair;
}

enum Content { ProjectContent, EarlierContent };

} // namespace

ChoicesPage::ChoicesPage(PublishJob &job)
    : m_job(job), m_preset(new QComboBox), m_savePreset(new QPushButton(tr("&Save Preset"))), m_content(new QComboBox),
      m_channel(new QLineEdit), m_folder(new FolderField(tr("Folder"), job.context().root())),
      m_destination(new FolderField(tr("Destination"), job.context().root())),
      m_upload(new QCheckBox(tr("&Upload the new version there"))), m_patches(new QSpinBox),
      m_remember(new QCheckBox(tr("&Remember the channel, the folder, patches and copies for this project"))),
      m_outcome(new ElidedLabel({}, TextStyle::Muted)), m_command(new CommandField)
{
    setTitle(tr("What to publish"));
    m_platforms = makeChecklist(tr("Platforms"), "platform", job.project().platforms.names());
    m_platforms->setObjectName("platforms");
    for (const QSignalBlocker quiet(m_platforms);
         QListWidgetItem * item : m_platforms->findItems({}, Qt::MatchContains))
        item->setIcon(platformIcon(&job.project(), item->text(), Tone::Muted));
    m_packages = makeChecklist(tr("Packages"), "package", job.project().packages);
    m_packages->setObjectName("packages");
    m_channel->setObjectName("channel");
    m_patches->setObjectName("patches");
    m_patches->setRange(0, PublishConfig::maxPatches);
    m_patches->setToolTip(tr("Players who have one of these versions download only what changed."));
    auto *place = m_destination->findChild<QLineEdit *>();
    place->setObjectName("destination");
    place->setPlaceholderText(tr("None. A folder, or an rclone remote: cdn:game/live"));
    place->setToolTip(
        tr("Where players download this channel. Its history goes on from what is there, on any computer."));
    m_upload->setChecked(true);
    layOut();

    connect(m_channel, &QLineEdit::textChanged, this, &ChoicesPage::showDestination);
    connect(m_destination, &FolderField::changed, this, &ChoicesPage::takeChoices);
    connect(m_upload, &QCheckBox::toggled, this, &ChoicesPage::takeChoices);
    connect(m_folder, &FolderField::changed, this, &ChoicesPage::takeChoices);
    connect(m_patches, &QSpinBox::valueChanged, this, &ChoicesPage::takeChoices);
    connect(m_remember, &QCheckBox::toggled, this, &ChoicesPage::takeChoices);
    connect(&job, &PublishJob::projectChanged, this, &ChoicesPage::takeChoices);
    showChoices({});
}

void ChoicesPage::layOut()
{
    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    addField(*grid, 0, 0, tr("C&ontent"), makeContentField());
    addField(*grid, 0, 1, tr("Pr&eset"), makePresetField());
    addField(*grid, 2, 0, tr("&Platforms"), m_platforms);
    addField(*grid, 2, 1, tr("P&ackages"), m_packages);
    grid->addWidget(new ElidedLabel(tr("What you leave out keeps its files from the last version."), TextStyle::Muted),
                    4, 0, 1, 2);
    addField(*grid, 5, 0, tr("&Channel"), m_channel);
    addField(*grid, 5, 1, tr("&Folder"), m_folder);
    addField(*grid, 7, 0, tr("&Destination"), m_destination);
    grid->addWidget(m_upload, 8, 1);
    grid->addWidget(m_outcome, 9, 0, 1, 2);
    addField(*grid, 10, 0, tr("Earlier versions to pa&tch from"), m_patches);
    addField(*grid, 10, 1, tr("Precompressed copies"), makeCompressionField());
    grid->setRowMinimumHeight(12, 6);
    grid->addWidget(m_remember, 13, 0, 1, 2);
    grid->addWidget(m_command, 14, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

QWidget *ChoicesPage::makeContentField()
{
    m_content->setAccessibleName(tr("Content"));
    m_content->addItem(themedIcon("build", Tone::Muted), tr("The project as it is now"));
    auto *versions = new QPushButton(themedIcon("history"), tr("&Versions…"));
    versions->setToolTip(tr("Roll back to an earlier version, or promote one from another channel."));
    connect(m_content, &QComboBox::currentIndexChanged, this, &ChoicesPage::takeChoices);
    connect(versions, &QPushButton::clicked, this, &ChoicesPage::openVersions);
    return withButton(m_content, versions);
}

QWidget *ChoicesPage::makePresetField()
{
    m_preset->setObjectName("preset");
    m_preset->setAccessibleName(tr("Preset"));
    m_preset->setEditable(true);
    m_preset->setInsertPolicy(QComboBox::NoInsert);
    m_preset->setCompleter(nullptr);
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_preset->addItems(m_job.project().publishing.presets.keys());
    m_preset->setCurrentIndex(-1);
    m_preset->lineEdit()->setPlaceholderText(tr("Choose one, or type a name"));
    connect(m_preset, &QComboBox::editTextChanged, this, &ChoicesPage::takeChoices);
    connect(m_preset, &QComboBox::textActivated, this, [this](const QString &name) {
        if (const auto request = withPreset(m_job.project(), name, {}))
            showChoices(*request);
    });
    connect(m_savePreset, &QPushButton::clicked, this, &ChoicesPage::saveAsPreset);
    return withButton(m_preset, m_savePreset);
}

QWidget *ChoicesPage::makeCompressionField()
{
    auto *field = new QWidget;
    auto *layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    layout->setSpacing(20);
    for (const QString &name : {u"zstd"_s, u"gzip"_s}) {
        auto *box = m_compression[name] = new QCheckBox(name);
        box->setToolTip(tr("A web server can send this smaller copy in place of the package."));
        layout->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &ChoicesPage::takeChoices);
    }
    layout->addStretch();
    return field;
}

QListWidget *ChoicesPage::makeChecklist(const QString &title, const QString &iconName, const QStringList &names)
{
    auto *list = new QListWidget;
    list->setAccessibleName(title);
    markCard(list);
    // Rows that are measured before the style sheet applies stay too low.
    list->ensurePolished();
    for (const QString &name : names)
        (new QListWidgetItem(themedIcon(iconName, Tone::Muted), name, list))->setCheckState(Qt::Checked);
    connect(list, &QListWidget::itemChanged, this, &ChoicesPage::takeChoices);
    return list;
}

QString ChoicesPage::obstacle() const
{
    if (checkedNames(*m_platforms).isEmpty() || checkedNames(*m_packages).isEmpty())
        return tr("Choose at least one platform and one package.");
    if (!isPlainName(m_channel->text().trimmed()))
        return tr("Give the channel a plain name, such as dev, beta or live.");
    if (m_folder->folder().isEmpty())
        return tr("Choose a folder to publish to.");
    if (isRemotePlace(m_folder->folder()))
        return tr("The folder is on this computer. Give a remote as the destination.");
    const auto place = destination();
    return place ? QString() : place.error().message;
}

Result<QString> ChoicesPage::destination() const
{
    return m_destination->folder().isEmpty() ? QString() : parseDestination(m_destination->folder());
}

/// One that was typed for a channel with none stays while the channel's name is typed.
void ChoicesPage::showDestination()
{
    const auto &known = m_job.project().publishing.destinations;
    const QString channel = m_channel->text().trimmed();
    const QString saved = known.value(m_job.request().channel);
    if (known.contains(channel) || (!saved.isEmpty() && !m_job.request().destination))
        m_destination->setFolder(known.value(channel));
    takeChoices();
}

bool ChoicesPage::isComplete() const
{
    return obstacle().isEmpty();
}

void ChoicesPage::showChoices(const PublishRequest &request)
{
    const PublishConfig config = configInForce(m_job.project(), request);
    m_job.request().stagingFolder = request.stagingFolder;
    const QStringList &platforms = request.build.platforms;
    checkNames(*m_platforms, platforms.isEmpty() ? m_job.project().platforms.published() : platforms);
    checkNames(*m_packages, request.build.packages);
    m_channel->setText(config.channel);
    m_folder->setFolder(config.publish);
    m_patches->setValue(config.patches);
    for (const auto &[name, box] : m_compression.asKeyValueRange())
        box->setChecked(config.compression.contains(name));
    takeChoices();
}

void ChoicesPage::takeChoices()
{
    const bool isEarlier = m_content->currentIndex() == EarlierContent;
    PublishRequest &request = m_job.request();
    request.build.platforms = chosenNames(*m_platforms, m_job.project().platforms.published());
    request.build.packages = chosenNames(*m_packages, m_job.project().packages);
    request.channel = m_channel->text().trimmed();
    request.publishFolder = m_folder->folder();
    const auto typed = destination();
    const QString target = typed ? *typed : QString();
    QString saved = m_job.project().publishing.destinations.value(request.channel);
    if (saved.startsWith(u"~/"))
        saved.replace(0, 1, QDir::homePath());
    request.destination = target == saved ? std::nullopt : std::optional(target);
    m_upload->setEnabled(!target.isEmpty());
    m_job.setDeploys(m_upload->isChecked() && !target.isEmpty());
    request.saveConfig = !isEarlier && m_remember->isChecked();
    request.patches = m_patches->value();
    QStringList compression = m_compression.keys();
    compression.removeIf([this](const QString &name) { return !m_compression[name]->isChecked(); });
    request.compression = *parseCompression(compression);
    m_job.setOrigin(isEarlier ? std::optional(m_origin) : std::nullopt);
    m_job.setPreset(m_preset->currentText().trimmed());

    const QString place = u"%1/%2/%3"_s.arg(m_folder->absoluteFolder(), m_job.project().name(), request.channel);
    m_outcome->setText(!isComplete()     ? obstacle()
                       : m_job.deploys() ? tr("Goes to %1, and then to %2").arg(QDir::toNativeSeparators(place), target)
                                         : tr("Goes to %1").arg(QDir::toNativeSeparators(place)));
    m_command->setCommand(isComplete() ? m_job.command() : QString());
    m_savePreset->setEnabled(isComplete() && !m_preset->currentText().trimmed().isEmpty());
    m_remember->setEnabled(!isEarlier);
    Q_EMIT completeChanged();
}

void ChoicesPage::saveAsPreset()
{
    const QString name = m_preset->currentText().trimmed();
    const auto save = [name, request = m_job.request()](Session &session, const SessionMonitor &) -> Result<void> {
        const auto project = session.loadProject();
        KILN_TRY(project);
        return savePreset(**project, name, request);
    };
    Workspace *workspace = m_job.context().workspace();
    workspace->run(save).then(this, [this, name](const Result<void> &saved) {
        if (!saved)
            return showError(this, tr("The Preset Was Not Saved"), saved.error().toString());
        if (m_preset->findText(name) < 0)
            m_preset->addItem(name);
        m_job.context().announce(tr("The preset “%1” is saved in publish.json.").arg(name));
    });
    workspace->refresh();
}

void ChoicesPage::openVersions()
{
    if (!m_job.context().snapshot()->project)
        return showError(this, tr("Versions"), tr("Mend the project's configuration first."));
    auto *dialog = new VersionsDialog(m_job.context(), m_job.request(), this);
    connect(dialog, &VersionsDialog::promotionChosen, this, &ChoicesPage::chooseOrigin);
    dialog->open();
}

void ChoicesPage::chooseOrigin(const VersionName &origin, const QString &folder)
{
    m_origin = origin;
    m_content->removeItem(EarlierContent);
    m_content->addItem(themedIcon("history", Tone::Muted),
                       tr("Version %1 of “%2”").arg(QString::number(origin.number), origin.channel));
    m_content->setCurrentIndex(EarlierContent);
    m_channel->clear();
    m_folder->setFolder(folder);
    m_channel->setFocus();
}

} // namespace kiln
