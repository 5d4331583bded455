#include "ui/models/problem_model.h"

#include "ui/models/live_snapshot.h"
#include "ui/models/state_look.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln {
namespace {

/// An index's internal id is zero for a cause, and for a place its cause's row plus one.
bool isPlace(const QModelIndex &index)
{
    return index.internalId() != 0;
}

QIcon iconOf(const Problem &problem)
{
    if (problem.isDiagnostic())
        return severityIcon(problem.places.first().severity);
    return stateIcon(problem.kind == Problem::Kind::Stale ? State::Stale : State::Unhandled);
}

QString kindLabel(const Problem &problem)
{
    if (problem.isDiagnostic())
        return severityLabel(problem.places.first().severity);
    return stateLabel(problem.kind == Problem::Kind::Stale ? State::Stale : State::Unhandled);
}

} // namespace

ProblemModel::ProblemModel(QObject *parent)
    : QAbstractItemModel(parent), m_job([this](const auto &problems) {
          beginResetModel();
          m_problems = problems;
          endResetModel();
      })
{}

void ProblemModel::setSnapshot(const SnapshotPtr &snapshot, const ProblemOptions &options)
{
    m_job.request([snapshot, options] { return findProblems(*snapshot, options); });
}

const Problem &ProblemModel::problemAt(const QModelIndex &index) const
{
    return problems()[isPlace(index) ? qsizetype(index.internalId()) - 1 : index.row()];
}

const Diagnostic &ProblemModel::placeAt(const QModelIndex &index) const
{
    return problemAt(index).places[isPlace(index) ? index.row() : 0];
}

QModelIndex ProblemModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row() + 1)) : QModelIndex();
}

QModelIndex ProblemModel::parent(const QModelIndex &child) const
{
    return isPlace(child) ? createIndex(int(child.internalId()) - 1, 0) : QModelIndex();
}

int ProblemModel::rowCount(const QModelIndex &parent) const
{
    if (isPlace(parent) || parent.column() > 0 || (parent.isValid() && problemAt(parent).places.size() == 1))
        return 0;
    return int(std::min<qsizetype>(parent.isValid() ? problemAt(parent).places.size() : problems().size(), maxRows));
}

int ProblemModel::columnCount(const QModelIndex &) const
{
    return PlaceColumn + 1;
}

QString ProblemModel::text(const QModelIndex &index) const
{
    const Problem &problem = problemAt(index);
    const Diagnostic &place = placeAt(index);
    if (index.column() == CauseColumn) {
        if (!isPlace(index))
            return problem.cause.section('\n', 0, 0);
        return pathInPackage(placeText(place)).toString();
    }
    if (isPlace(index))
        return {};
    const QString first = fileNameOf(placeText(place)).toString();
    const int others = int(problem.places.size()) - 1;
    return others > 0 ? tr("%1 and %2 more").arg(first, QLocale().toString(others)) : first;
}

QVariant ProblemModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Problem &problem = problemAt(index);
    const Diagnostic &place = placeAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text(index);
    case Qt::DecorationRole:
        if (index.column() != CauseColumn)
            return {};
        return isPlace(index) ? themedIcon("file", Tone::Muted) : iconOf(problem);
    case Qt::ForegroundRole:
        return index.column() == PlaceColumn ? themeColor(Tone::Muted) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(problem.isDiagnostic() ? place.toString() : place.file + '\n' + problem.cause);
    case Qt::AccessibleDescriptionRole:
        return kindLabel(problem);
    default:
        return {};
    }
}

QVariant ProblemModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == CauseColumn ? tr("Cause") : tr("Where");
}

} // namespace kiln
