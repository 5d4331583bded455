#include "ui/editing/inspector_panel.h"

#include "ui/editing/setting_field.h"
#include "ui/editing/settings_form.h"
#include "ui/style/empty_state.h"
#include "ui/style/plain_text.h"

#include <QBoxLayout>
#include <QTabBar>

namespace kiln {

using namespace editing;

InspectorPanel::InspectorPanel(Editor &editor, QWidget *parent)
    : SelectionPanel(editor, parent), m_page(new QWidget), m_title(new ElidedLabel({}, TextStyle::Heading)),
      m_platform(new QTabBar), m_form(new SettingsForm), m_nothing(new EmptyState),
      m_help(new PlainLabel({}, TextStyle::Muted)), m_reach(new PlainLabel)
{
    m_platform->setObjectName("settingsPlatform");
    m_platform->setAccessibleName(tr("Platform to edit settings for"));
    m_platform->setExpanding(false);
    m_platform->setUsesScrollButtons(true);
    for (QWidget *arrow : m_platform->findChildren<QWidget *>())
        arrow->setFocusPolicy(Qt::NoFocus);
    m_reach->setObjectName("reach");
    m_help->setObjectName("settingHelp");
    m_help->setWordWrap(true);
    m_help->setAlignment(Qt::AlignTop);
    // So that the form does not jump as the pointer moves.
    m_help->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto *header = new QHBoxLayout;
    header->setContentsMargins(12, 2, 8, 2);
    header->addWidget(m_title, 1);
    header->addWidget(m_platform, 0, Qt::AlignRight);
    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(12, 5, 12, 6);
    footer->setSpacing(12);
    footer->addWidget(m_help, 1);
    footer->addWidget(m_reach, 0, Qt::AlignTop);
    auto *layout = new QVBoxLayout(m_page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_form, 1);
    layout->addWidget(m_nothing, 1);
    layout->addLayout(footer);
    addWidget(m_page);

    connect(m_platform, &QTabBar::currentChanged, this, &InspectorPanel::refresh);
    connect(m_form, &SettingsForm::changeRequested, this, &InspectorPanel::change);
    connect(m_form, &SettingsForm::pointedAt, this, &InspectorPanel::explain);
}

void InspectorPanel::refresh()
{
    listPlatforms();
    followTreePlatform();
    const SettingsSubject subject{selectedPaths(m_editor.context()), chosenPlatform()};
    if (subject.paths.isEmpty()) {
        m_asker.drop();
        return showMessage("settings", tr("Nothing selected"),
                           tr("Select files or a folder to change how they are built."));
    }
    m_editor.ask(
        m_asker,
        [subject](EditSession &session) {
            const auto catalog = session.catalog();
            return catalog ? readSettings(**catalog, subject) : catalog.error();
        },
        [this, subject](const auto &sections) { showSections(subject, sections); });
}

void InspectorPanel::listPlatforms()
{
    const auto project = m_editor.context().snapshot()->project;
    QStringList listed;
    for (int item = 1; item < m_platform->count(); ++item)
        listed.append(m_platform->tabData(item).toString());
    if (!project || listed == project->platforms.names())
        return;
    const QString chosen = chosenPlatform();
    const QSignalBlocker blocker(m_platform);
    while (m_platform->count() > 0)
        m_platform->removeTab(0);
    m_platform->addTab(tr("All platforms"));
    for (const QString &name : project->platforms.names())
        m_platform->setTabData(m_platform->addTab(withoutMnemonic(name)), name);
    choosePlatform(chosen);
    // A hidden tab bar does not tell its layout of new tabs.
    m_platform->updateGeometry();
}

QString InspectorPanel::chosenPlatform() const
{
    return m_platform->tabData(m_platform->currentIndex()).toString();
}

void InspectorPanel::choosePlatform(const QString &platform)
{
    int tab = m_platform->count() - 1;
    while (tab > 0 && m_platform->tabData(tab).toString() != platform)
        --tab;
    const QSignalBlocker blocker(m_platform);
    m_platform->setCurrentIndex(tab);
}

/// Whoever picks a row under android means android. Their own choice stands until they go to another platform's rows.
void InspectorPanel::followTreePlatform()
{
    const Selection &selection = m_editor.context().selection();
    if (selection.isEmpty())
        return;
    const QString first = selection.first().platform;
    const bool isOnePlatform = std::ranges::count(selection, first, &SelectedItem::platform) == selection.size();
    const QString platform = isOnePlatform && first != u"generic" ? first : QString();
    if (std::exchange(m_treePlatform, platform) != platform)
        choosePlatform(platform);
}

void InspectorPanel::showSections(const SettingsSubject &subject, const Result<QList<SettingsSection>> &sections)
{
    if (subject != m_shown) {
        m_form->finishTyping();
        m_form->clearRefusal();
    }
    m_shown = subject;
    const bool hasSettings = sections && !sections->isEmpty();
    m_title->setText(nameOfPaths(subject.paths));
    m_help->setText(hasSettings ? tr("Point at a setting to see what a change would rebuild.") : QString());
    m_reach->clear();
    m_form->setVisible(hasSettings);
    m_nothing->setVisible(!hasSettings);
    if (hasSettings)
        m_form->setSections(*sections);
    else if (!sections)
        m_nothing->setMessage("warning", tr("The settings cannot be read"), plainMessage(sections.error()));
    else if (subject.platform.isEmpty())
        m_nothing->setMessage(
            "settings", tr("No settings"),
            tr("Nothing here is built. Project ▸ Edit the Pipeline says what builds a type of file."));
    else
        m_nothing->setMessage("platform", tr("No settings"), tr("Nothing here is built for %1.").arg(subject.platform));
    setCurrentWidget(m_page);
}

void InspectorPanel::explain(const SettingState &setting)
{
    m_help->setText(SettingField::labelOf(setting.spec) + ": " + setting.spec.help);
    m_reach->setText(tr("A change rebuilds %n resource(s).", nullptr, setting.reach));
}

void InspectorPanel::change(const SettingChange &change, bool isStepping)
{
    const auto planner = [subject = m_shown, change, isStepping](EditSession &session) -> Result<Edit> {
        const auto catalog = session.catalog();
        const auto plan = catalog ? planSettingChange(**catalog, subject, change) : catalog.error();
        KILN_TRY(plan);
        const QString title = (change.value.isUndefined() ? tr("Reset %1 of %2") : tr("Change %1 of %2"))
                                  .arg(change.name, nameOfPaths(subject.paths));
        return Edit{title,
                    tr("%1 is saved. %n resource(s) will be rebuilt.", nullptr, plan->rebuilds).arg(change.name),
                    plan->steps,
                    {},
                    isStepping};
    };
    m_editor.perform(planner, this, [this, change, subject = m_shown](const Result<Edit> &edit) {
        if (!edit && subject == m_shown)
            m_form->showRefusal(change, plainMessage(edit.error()));
        if (!edit)
            m_editor.context().announce(plainMessage(edit.error()), Severity::Error);
    });
}

} // namespace kiln
