#include "core/sources/edits/edit_session.h"

#include "core/build/plan/build_folders.h"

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
        const bool isCurrent = m_snapshot->index && m_snapshot->index->walkedAt > m_changedAt;
        const auto index = isCurrent ? m_snapshot->index : m_session.scan();
        KILN_TRY(index);
        m_catalog = std::make_shared<const Catalog>(*index, m_snapshot);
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

Result<FileSteps> EditSession::apply(const FileSteps &steps)
{
    if (m_monitor.isCancelled())
        return makeError(Tr::tr("Cancelled. Nothing was changed."));
    auto undoSteps = applySteps(root(), steps, Folders(root()).journal());
    m_changedAt = disk::now();
    forget();
    return undoSteps;
}

Result<Edit> EditSession::perform(const Planner &planner)
{
    const auto lock = m_session.lock(m_monitor);
    KILN_TRY(lock);
    m_changedAt = disk::now();
    forget();
    auto edit = planner(*this);
    if (!edit || edit->steps.isEmpty())
        return edit;
    const auto undoSteps = apply(edit->steps);
    KILN_TRY(undoSteps);
    const bool joins = edit->continues && m_redoable.isEmpty() && undoTitle() == edit->title;
    m_undoable.append(
        {.title = edit->title, .steps = *undoSteps + (joins ? m_undoable.takeLast().steps : FileSteps())});
    m_redoable.clear();
    return edit;
}

Result<QString> EditSession::replay(QList<Edit> &from, QList<Edit> &to)
{
    if (from.isEmpty())
        return QString();
    const auto lock = m_session.lock(m_monitor);
    KILN_TRY(lock);
    const auto opposite = apply(from.last().steps);
    KILN_TRY(opposite);
    to.append({.title = from.takeLast().title, .steps = *opposite});
    return to.last().title;
}

} // namespace kiln::editing
