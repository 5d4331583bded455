#include "ui/editing/pipeline_dialog.h"

#include "ui/editing/file_list.h"
#include "ui/editing/pipeline_entry_form.h"
#include "ui/style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace kiln {

using namespace editing;

PipelineDialog::PipelineDialog(Editor &editor, PipelineDraft draft, QWidget *parent)
    : EditDialog(tr("Pipeline"), tr("&Save"), parent), m_editor(editor), m_draft(std::move(draft)),
      m_entries(new FileList(tr("File types"), 55)), m_extension(new QLineEdit), m_platform(new QComboBox),
      m_form(new PipelineEntryForm(m_draft))
{
    addText(tr("What builds each type of file. Folders and files can still override these settings."));
    markCard(m_entries);
    auto *list = new QVBoxLayout;
    list->addWidget(m_entries, 1);
    list->addLayout(makeListButtons());
    auto *columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(list, 2);
    columns->addWidget(m_form, 3);
    body().addLayout(columns, 1);
    resize(900, 600);
    ignoreReturn();

    connect(m_entries->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { m_form->showEntry(currentKey()); });
    connect(m_form, &PipelineEntryForm::edited, this, [this](const Result<void> &outcome) {
        showOutcome(outcome);
        listEntries(currentKey());
    });
    startAtSelection();
}

/// Shows the selected file's entry, or offers to add the one that it lacks.
void PipelineDialog::startAtSelection()
{
    const SelectedItem *selected = m_editor.context().currentResource();
    const QString extension = selected ? extensionOf(selected->path).toLower() : u"png"_s;
    const PipelineEntry *entry = m_draft.pipeline().find(extension, Platforms::generic, false);
    listEntries(entry ? entry->key : QString());
    m_entries->setFocus();
    if (selected && !entry) {
        m_extension->setText(extension);
        m_extension->setFocus();
    }
}

QLayout *PipelineDialog::makeListButtons()
{
    m_extension->setObjectName("newExtension");
    m_extension->setPlaceholderText(tr("New extension"));
    m_extension->setAccessibleName(m_extension->placeholderText());
    m_platform->setObjectName("newPlatform");
    m_platform->setAccessibleName(tr("Platform of the new entry"));
    m_platform->addItem(tr("All platforms"));
    for (const QString &name : m_draft.project().platforms.names())
        m_platform->addItem(name, name);
    connect(m_extension, &QLineEdit::returnPressed, this, &PipelineDialog::addEntry);

    auto *row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_extension, 1);
    row->addWidget(m_platform);
    const auto addButton = [&](const QString &icon, const QString &text, void (PipelineDialog::*slot)()) {
        auto *button = new QToolButton;
        button->setIcon(themedIcon(icon));
        button->setText(text);
        button->setToolTip(text);
        connect(button, &QToolButton::clicked, this, slot);
        row->addWidget(button);
    };
    addButton("add", tr("Add Entry"), &PipelineDialog::addEntry);
    addButton("trash", tr("Remove Entry"), &PipelineDialog::removeEntry);
    return row;
}

void PipelineDialog::listEntries(const QString &currentKey)
{
    std::vector<PipelineEntry> entries = m_draft.pipeline().entries();
    std::ranges::sort(entries, {},
                      [](const auto &entry) { return std::pair(entry.extension.toLower(), entry.platform); });
    QList<FileLine> lines;
    m_keys.clear();
    for (const PipelineEntry &entry : entries) {
        const QString icon =
            entry.runsScript() ? u"log"_s : findProcessor(m_draft.project().processors, entry.processor)->icon;
        lines.append({entry.key, entry.processor, icon});
        m_keys.append(entry.key);
    }
    m_entries->setLines(lines, tr("Nothing is built yet. Add an extension below."));
    m_entries->setCurrentIndex(m_entries->model()->index(std::max(int(m_keys.indexOf(currentKey)), 0), 0));
    m_form->showEntry(this->currentKey());
}

QString PipelineDialog::currentKey() const
{
    return m_keys.value(m_entries->currentIndex().row());
}

void PipelineDialog::addEntry()
{
    const auto key = m_draft.add(m_extension->text(), m_platform->currentData().toString());
    showOutcome(key ? Result<void>() : key.error());
    if (!key)
        return m_extension->setFocus();
    m_extension->clear();
    listEntries(*key);
}

void PipelineDialog::removeEntry()
{
    const int row = m_entries->currentIndex().row();
    const auto removed = m_draft.remove(currentKey());
    showOutcome(removed);
    if (removed)
        listEntries(m_keys.value(row + 1, m_keys.value(row - 1)));
}

void PipelineDialog::showOutcome(const Result<void> &outcome)
{
    showProblem(outcome ? QString() : outcome.error().message);
}

void PipelineDialog::accept()
{
    // A field that is still being typed in hands its value over as it loses the focus.
    showProblem({});
    m_entries->setFocus();
    if (hasProblem())
        return;
    const FileSteps steps = m_draft.steps();
    if (steps.isEmpty())
        return QDialog::accept();
    finishWith(m_editor,
               [steps](EditSession &) { return Edit{tr("Edit the Pipeline"), tr("The pipeline is saved."), steps}; });
}

} // namespace kiln
