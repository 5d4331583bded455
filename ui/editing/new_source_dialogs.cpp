#include "ui/editing/new_source_dialogs.h"

#include <QCheckBox>

namespace kiln {

using namespace editing;

FolderDialog::FolderDialog(Editor &editor, const QString &above, QWidget *parent)
    : EditDialog(tr("New Folder"), tr("&Create"), parent), m_editor(editor), m_above(above), m_name(new QLineEdit)
{
    addText(tr("It will be in %1.").arg(withinPackage(above).isEmpty() ? packageOf(above) : shortPath(above)));
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("The folder's name"));
    body().addWidget(m_name);
    fitToWidth(460);
    m_name->setFocus();
    connect(m_name, &QLineEdit::textChanged, this, [this] { showProblem({}); });
}

void FolderDialog::accept()
{
    finishWith(m_editor, [above = m_above, name = m_name->text()](EditSession &session) {
        const auto catalog = session.catalog();
        return catalog ? planNewFolder(**catalog, above, name) : catalog.error();
    });
}

AtlasDialog::AtlasDialog(Editor &editor, const QString &folder, QWidget *parent)
    : EditDialog(tr("Make an Atlas of %1").arg(lastPartOf(folder)), tr("&Create"), parent), m_editor(editor),
      m_summary(addText(tr("Looking for images…"))), m_holdsBack(new QCheckBox(tr("&Ship them only in the atlas")))
{
    m_summary->setObjectName("summary");
    m_holdsBack->setObjectName("holdsBack");
    m_holdsBack->setChecked(true);
    body().addWidget(m_holdsBack);
    m_holdsBack->setFocus();
    fitToWidth(520);
    setAcceptable(false);
    editor.ask(
        m_asker,
        [folder](EditSession &session) {
            const auto graph = session.graph();
            return graph ? planAtlas(**graph, folder) : graph.error();
        },
        [this](const Result<AtlasPlan> &plan) { showPlan(plan); });
}

void AtlasDialog::showPlan(const Result<AtlasPlan> &plan)
{
    if (!plan) {
        m_summary->clear();
        return showProblem(plan.error().message);
    }
    m_plan = *plan;
    QStringList sentences{
        tr("%1 will pack %n image(s), and any that are added to the folder later.", nullptr, int(plan->sprites.size()))
            .arg(shortPath(plan->file))};
    if (!plan->usedElsewhere.isEmpty()) {
        sentences.append(tr("Other files use %n of them, such as %1, which will also ship as before.", nullptr,
                            int(plan->usedElsewhere.size()))
                             .arg(lastPartOf(plan->usedElsewhere.first())));
    }
    m_summary->setText(sentences.join(u' '));
    setAcceptable(true);
    fitToWidth(width());
}

void AtlasDialog::accept()
{
    const QString name = lastPartOf(m_plan.file);
    const Edit edit{tr("Create %1").arg(name), tr("Made %1. Build to see its pages.").arg(name),
                    m_plan.steps + (m_holdsBack->isChecked() ? m_plan.holdingBack : FileSteps()), m_plan.file};
    finishWith(m_editor, [edit](EditSession &) { return edit; });
}

} // namespace kiln
