#include "ui/models/log_model.h"

#include "core/build/schedule/job_log.h"
#include "ui/style/icons.h"
#include "ui/style/plain_text.h"

namespace kiln {
namespace {

/// Laying out text costs time, however little of it shows.
constexpr qsizetype maxShownLength = 500;

/// The last lines that the log has room for, with one line of text in each.
QList<LogLine> lastSingleLines(const QList<LogLine> &lines)
{
    QList<LogLine> single;
    for (auto line = lines.rbegin(); line != lines.rend() && single.size() < LogModel::maxLines; ++line) {
        if (!line->text.contains(u'\n')) {
            single.prepend(*line);
            continue;
        }
        for (QStringView rest = line->text; !rest.isEmpty() && single.size() < LogModel::maxLines;) {
            const qsizetype end = rest.lastIndexOf(u'\n');
            if (end + 1 < rest.size()) {
                single.prepend(*line);
                single.first().text = rest.sliced(end + 1).toString();
            }
            rest.truncate(std::max<qsizetype>(end, 0));
        }
    }
    return single;
}

} // namespace

QList<LogLine> LogModel::keptLines(const QList<PlatformRow> &rows)
{
    QList<LogLine> lines;
    QHash<std::pair<QString, QString>, qsizetype> indexes;
    const auto add = [&](const PlatformRow &entry, Severity severity, const QString &text, bool printed) {
        const qsizetype index = indexes.value({entry.row->source, text}, lines.size());
        if (index == lines.size()) {
            indexes.insert({entry.row->source, text}, index);
            lines.append({severity, text, entry.row->source, {}, printed});
        }
        if (!lines[index].platforms.contains(entry.target->platform))
            lines[index].platforms.append(entry.target->platform);
    };
    for (const PlatformRow &entry : rows) {
        const ResourceRow &row = *entry.row;
        const QString printed = row.failure ? row.failure->log : row.built ? row.built->unpack().log : QString();
        if (!printed.isEmpty())
            add(entry, Severity::Info, printed, true);
        for (const Diagnostic &diagnostic : entry.target->diagnostics(row))
            add(entry, diagnostic.severity, diagnostic.toString(), false);
    }
    lines = lastSingleLines(lines);
    for (LogLine &line : lines)
        line.severity = line.printed ? guessSeverity(line.text) : line.severity;
    return lines;
}

void LogModel::append(const QList<LogLine> &lines)
{
    const QList<LogLine> added = lastSingleLines(lines);
    m_live.remove(0, std::max<qsizetype>(m_live.size() + added.size() - maxLines, 0));
    m_live += added;

    QList<LogLine> shown;
    for (const LogLine &line : added) {
        if (!isInScope(line))
            continue;
        if (m_showsKept && line.printed)
            return refilter();
        if (!m_showsKept && line.severity >= m_least)
            shown.append(line);
    }
    if (shown.isEmpty())
        return;
    if (const qsizetype excess = m_shown.size() + shown.size() - maxLines; excess > 0) {
        beginRemoveRows({}, 0, int(excess) - 1);
        m_shown.remove(0, excess);
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount() + int(shown.size()) - 1);
    m_shown += shown;
    endInsertRows();
}

void LogModel::clear()
{
    m_live.clear();
    m_kept.clear();
    refilter();
}

void LogModel::setLeastSeverity(Severity severity)
{
    m_least = severity;
    refilter();
}

void LogModel::showOnly(const Selection &selection, const QList<LogLine> &kept)
{
    m_scope.emplace(selection);
    m_kept = kept;
    refilter();
}

void LogModel::showAll()
{
    m_kept.clear();
    if (std::exchange(m_scope, std::nullopt))
        refilter();
}

bool LogModel::isInScope(const LogLine &line) const
{
    return !m_scope || m_scope->covers(line.source);
}

void LogModel::refilter()
{
    const auto isFreshOutput = [this](const LogLine &line) { return line.printed && isInScope(line); };
    beginResetModel();
    m_showsKept = !m_kept.isEmpty() && std::ranges::none_of(std::as_const(m_live), isFreshOutput);
    m_shown.clear();
    for (const LogLine &line : std::as_const(m_showsKept ? m_kept : m_live)) {
        if (line.severity >= m_least && isInScope(line))
            m_shown.append(line);
    }
    endResetModel();
}

QString LogModel::lineText(int row) const
{
    const LogLine &entry = line(row);
    const QString &text = entry.text;
    return entry.source.isEmpty() || text.contains(entry.source) ? text : entry.source + ": " + text;
}

int LogModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.size());
}

int LogModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : TextColumn + 1;
}

QVariant LogModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LogLine &entry = line(index.row());
    const bool isText = index.column() == TextColumn;
    switch (role) {
    case Qt::DisplayRole:
        if (isText) {
            const bool repeatsSource = !entry.source.isEmpty() && entry.text.startsWith(entry.source + ": ");
            return entry.text.mid(repeatsSource ? entry.source.size() + 2 : 0, maxShownLength);
        }
        if (index.column() == SourceColumn)
            return fileNameOf(entry.source).toString();
        return entry.platforms.size() > 1 ? tr("%L1 platforms").arg(entry.platforms.size()) : entry.platforms.value(0);
    case Qt::DecorationRole:
        if (index.column() != SourceColumn)
            return {};
        return entry.printed && entry.severity == Severity::Info ? themedIcon("log", Tone::Muted)
                                                                 : severityIcon(entry.severity);
    case Qt::ForegroundRole:
        return isText ? QVariant() : themeColor(Tone::Muted);
    case Qt::ToolTipRole:
        if (index.column() == PlatformColumn)
            return plainToolTip(entry.platforms.join(", "));
        return plainToolTip(lineText(index.row()).left(4 * maxShownLength));
    case Qt::AccessibleDescriptionRole:
        return severityLabel(entry.severity);
    default:
        return {};
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Resource"), tr("Platforms"), tr("Message")}.value(section);
}

} // namespace kiln
