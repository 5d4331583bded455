#pragma once

#include "core/sources/edits/new_sources.h"
#include "ui/editing/edit_dialog.h"

class QCheckBox;
class QLineEdit;

namespace kiln {

class FolderDialog : public EditDialog
{
    Q_OBJECT

public:
    FolderDialog(Editor &editor, const QString &above, QWidget *parent);
    void accept() override;

private:
    Editor &m_editor;
    QString m_above;
    QLineEdit *m_name;
};

/// Says what an atlas of a folder would hold, and makes it.
class AtlasDialog : public EditDialog
{
    Q_OBJECT

public:
    AtlasDialog(Editor &editor, const QString &folder, QWidget *parent);
    void accept() override;

private:
    void showPlan(const Result<editing::AtlasPlan> &plan);

    Editor &m_editor;
    Editor::Asker m_asker;
    editing::AtlasPlan m_plan;
    QLabel *m_summary;
    QCheckBox *m_holdsBack;
};

} // namespace kiln
