#pragma once

#include "core/sources/settings/settings_sheet.h"
#include "ui/editing/selection_panel.h"

class QLabel;
class QTabBar;

namespace kiln {

class EmptyState;
class SettingsForm;

/// The settings of the selected files and folders, for all platforms or for one. Each change is saved at once.
class InspectorPanel : public SelectionPanel
{
    Q_OBJECT

public:
    explicit InspectorPanel(Editor &editor, QWidget *parent = nullptr);

private:
    void refresh() override;
    void listPlatforms();
    void choosePlatform(const QString &platform);
    [[nodiscard]] QString chosenPlatform() const;
    void followTreePlatform();
    void showSections(const editing::SettingsSubject &subject, const Result<QList<editing::SettingsSection>> &sections);
    void explain(const editing::SettingState &setting);
    void change(const editing::SettingChange &change, bool isStepping);

    editing::SettingsSubject m_shown; ///< What the form is for, which the selection may have left.
    QString m_treePlatform;
    QWidget *m_page;
    QLabel *m_title;
    QTabBar *m_platform;
    SettingsForm *m_form;
    EmptyState *m_nothing;
    QLabel *m_help;
    QLabel *m_reach;
};

} // namespace kiln
