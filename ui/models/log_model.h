#pragma once

#include "core/build/plan/build_request.h"
#include "ui/models/live_snapshot.h"
#include "ui/models/selection.h"

#include <QAbstractTableModel>

namespace kiln {

/// The latest lines of the log, a row each, filtered by severity and by resource.
class LogModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { SourceColumn, PlatformColumn, TextColumn };
    static constexpr qsizetype maxLines = 10'000;

    using QAbstractTableModel::QAbstractTableModel;

    void append(const QList<LogLine> &lines);
    void clear();
    void setLeastSeverity(Severity severity);
    /// Shows only what is about these items. Unless a processor has printed something about them since
    /// the project was opened, `kept` stands in: what their last builds said.
    void showOnly(const Selection &selection, const QList<LogLine> &kept);
    void showAll();
    /// What the database has kept of a resource's last builds.
    [[nodiscard]] static QList<LogLine> keptLines(const QList<PlatformRow> &rows);

    [[nodiscard]] const LogLine &line(int row) const { return m_shown[row]; }
    /// As the command line would print it.
    [[nodiscard]] QString lineText(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] bool isInScope(const LogLine &line) const;
    void refilter();

    QList<LogLine> m_live;
    QList<LogLine> m_kept;
    QList<LogLine> m_shown;
    std::optional<SelectedPaths> m_scope;
    Severity m_least = Severity::Info;
    bool m_showsKept = false;
};

} // namespace kiln
