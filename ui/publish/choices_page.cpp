#include "ui/publish/choices_page.h"

#include "ui/panels/folder_field.h"
#include "ui/publish/publish_job.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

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
QStringList chosenNames(const QListWidget &list)
{
    const QStringList names = checkedNames(list);
    return names.size() == list.count() ? QStringList() : names;
}

void addField(QGridLayout &grid, int row, int column, const QString &title, QWidget *field)
{
    auto *label = new PlainLabel(title, TextStyle::Strong);
    label->setBuddy(field);
    label->setContentsMargins(0, 8, 0, 0);
    grid.addWidget(label, row, column);
    grid.addWidget(field, row + 1, column);
}

} // namespace

ChoicesPage::ChoicesPage(PublishJob &job)
    : m_job(job), m_projectName(job.context().projectName()), m_channel(new QLineEdit),
      m_folder(new FolderField(tr("Folder"), job.context().root())),
      m_remember(new QCheckBox(tr("&Remember the channel and the folder for this project"))),
      m_outcome(new ElidedLabel({}, TextStyle::Muted))
{
    const Project &project = *job.context().snapshot()->project;
    setTitle(tr("What to publish"));
    m_platforms = makeChecklist(tr("Platforms"), "platform", project.platforms.names());
    m_platforms->setObjectName("platforms");
    m_packages = makeChecklist(tr("Packages"), "package", project.packages);
    m_packages->setObjectName("packages");
    m_channel->setObjectName("channel");
    m_channel->setText(project.publishing.channel);
    m_folder->setFolder(project.publishing.publish);

    auto *grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    addField(*grid, 0, 0, tr("&Platforms"), m_platforms);
    addField(*grid, 0, 1, tr("P&ackages"), m_packages);
    grid->addWidget(new ElidedLabel(tr("What you leave out keeps its files from the last version."), TextStyle::Muted),
                    2, 0, 1, 2);
    addField(*grid, 3, 0, tr("&Channel"), m_channel);
    addField(*grid, 3, 1, tr("&Folder"), m_folder);
    grid->addWidget(m_outcome, 5, 0, 1, 2);
    grid->addWidget(m_remember, 6, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(m_channel, &QLineEdit::textChanged, this, &ChoicesPage::showOutcome);
    connect(m_folder, &FolderField::changed, this, &ChoicesPage::showOutcome);
    showOutcome();
}

QListWidget *ChoicesPage::makeChecklist(const QString &title, const QString &iconName, const QStringList &names)
{
    auto *list = new QListWidget;
    list->setAccessibleName(title);
    markCard(list);
    for (const QString &name : names)
        (new QListWidgetItem(themedIcon(iconName, Tone::Muted), name, list))->setCheckState(Qt::Checked);
    connect(list, &QListWidget::itemChanged, this, &ChoicesPage::showOutcome);
    return list;
}

QString ChoicesPage::obstacle() const
{
    if (checkedNames(*m_platforms).isEmpty() || checkedNames(*m_packages).isEmpty())
        return tr("Choose at least one platform and one package.");
    if (!isPlainName(m_channel->text().trimmed()))
        return tr("Give the channel a plain name, such as dev, beta or live.");
    return m_folder->folder().isEmpty() ? tr("Choose a folder to publish to.") : QString();
}

void ChoicesPage::showOutcome()
{
    const QString place = u"%1/%2/%3"_s.arg(m_folder->absoluteFolder(), m_projectName, m_channel->text().trimmed());
    m_outcome->setText(isComplete() ? tr("Goes to %1").arg(QDir::toNativeSeparators(place)) : obstacle());
    Q_EMIT completeChanged();
}

bool ChoicesPage::isComplete() const
{
    return obstacle().isEmpty();
}

bool ChoicesPage::validatePage()
{
    PublishRequest &request = m_job.request();
    request.build.platforms = chosenNames(*m_platforms);
    request.build.packages = chosenNames(*m_packages);
    request.channel = m_channel->text().trimmed();
    request.publishFolder = m_folder->folder();
    request.saveConfig = m_remember->isChecked();
    return true;
}

} // namespace kiln
