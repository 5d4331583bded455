#pragma once

#include "ui/editing/selection_panel.h"

class QLabel;
class QToolButton;

namespace kiln {

class FileList;

/// What the selected file or folder uses and what uses it; or the files that nothing uses.
class ReferencesPanel : public SelectionPanel
{
    Q_OBJECT

public:
    explicit ReferencesPanel(Editor &editor, QWidget *parent = nullptr);

private:
    struct Findings;

    void refresh() override;
    void showFindings(const Findings &findings);
    void goTo(const QString &path);

    QWidget *m_page;
    QLabel *m_title;
    QToolButton *m_showUnused;
    QStackedWidget *m_lists;
    FileList *m_uses;
    FileList *m_users;
    FileList *m_unused;
    QLabel *m_caveat;
};

} // namespace kiln
