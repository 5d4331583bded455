#pragma once

#include "core/sources/settings/pipeline_draft.h"
#include "ui/editing/edit_dialog.h"

class QComboBox;
class QLineEdit;

namespace kiln {

class FileList;
class PipelineEntryForm;

/// pipeline.json as a list and a form. Saving is one edit, which can be undone.
class PipelineDialog : public EditDialog
{
    Q_OBJECT

public:
    PipelineDialog(Editor &editor, editing::PipelineDraft draft, QWidget *parent);
    void accept() override;

private:
    [[nodiscard]] QLayout *makeListButtons();
    void startAtSelection();
    void listEntries(const QString &currentKey);
    [[nodiscard]] QString currentKey() const;
    void addEntry();
    void removeEntry();
    void showOutcome(const Result<void> &outcome);

    Editor &m_editor;
    editing::PipelineDraft m_draft;
    QStringList m_keys; ///< As listed.
    FileList *m_entries;
    QLineEdit *m_extension;
    QComboBox *m_platform;
    PipelineEntryForm *m_form;
};

} // namespace kiln
