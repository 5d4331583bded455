#pragma once

#include "core/build/scan/source_index.h"
#include "core/build/store/database.h"

namespace kiln {

/// Answers queries: for running jobs, and to tell whether an earlier run's answers still hold. Both
/// go through ask(), so they cannot disagree. Safe on any thread.
class Observer
{
public:
    struct Answer
    {
        QJsonValue value; ///< What the processor is told.
        Digest digest;    ///< What the trace keeps.
        std::string file; ///< The file behind the answer, there or not, and its stamp at the time.
        disk::Stamp stamp;
    };

    Observer(const SourceIndex &index, Database &database) : m_index(index), m_database(database) {}

    /// Looks at the disk as it is now.
    [[nodiscard]] Answer ask(const TargetContents &target, const Query &query) const;
    /// Puts into words the first observation that no longer holds. Each query is asked only once,
    /// until forget().
    [[nodiscard]] std::optional<QString> findChange(const TargetContents &target,
                                                    const std::vector<Observation> &observations);
    [[nodiscard]] std::optional<QString> findChange(const TargetContents &target, const StoredTrace &trace);
    void forget();

private:
    [[nodiscard]] Answer lookAt(const std::string &file) const;
    [[nodiscard]] Answer summarize(const TargetContents &target, const QString &argument) const;
    [[nodiscard]] Digest currentAnswer(const TargetContents &target, const Query &query);

    const SourceIndex &m_index;
    Database &m_database;
    std::mutex m_mutex;
    QHash<quint64, Digest> m_answers;
    std::map<std::pair<Toolset, const SourcePackage *>, std::optional<QString>> m_toolChanges;
};

} // namespace kiln
