#include "core/sources/edits/edit_session.h"

namespace kiln::editing {

void EditSession::setSnapshot(SnapshotPtr snapshot)
{
    m_snapshot = std::move(snapshot);
    forget();
}

void EditSession::forget()
{
    m_graph.reset();
    m_catalog.reset();
}

Result<CatalogPtr> EditSession::catalog()
{
    if (!m_catalog) {
        const auto read = Catalog::read(m_root, m_snapshot);
        KILN_TRY(read);
        m_catalog = *read;
    }
    return m_catalog;
}

Result<const UseGraph *> EditSession::graph()
{
    KILN_TRY(catalog());
    if (!m_graph)
        m_graph.emplace(m_catalog);
    return &*m_graph;
}

Result<Edit> EditSession::perform(const Planner &planner)
{
    forget();
    auto edit = planner(*this);
    if (!edit || edit->steps.isEmpty())
        return edit;
    const auto undoSteps = applySteps(m_root, edit->steps);
    KILN_TRY(undoSteps);
    forget();
    m_undoable.append({.title = edit->title, .steps = *undoSteps});
    m_redoable.clear();
    return edit;
}

Result<QString> EditSession::replay(QList<Edit> &from, QList<Edit> &to)
{
    if (from.isEmpty())
        return QString();
    const auto opposite = applySteps(m_root, from.last().steps);
    KILN_TRY(opposite);
    forget();
    to.append({.title = from.takeLast().title, .steps = *opposite});
    return to.last().title;
}

} // namespace kiln::editing
