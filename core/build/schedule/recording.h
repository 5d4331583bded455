#pragma once

#include "core/build/plan/survey.h"
#include "core/build/run/job.h"

namespace kiln {

/// Answers one run's queries, and writes them down. It belongs to the thread that drives the run.
class Recording
{
public:
    Recording(const Survey &survey, const TargetContents &target) : m_survey(survey), m_target(target) {}

    QJsonValue ask(const Query &query);
    /// Adds a file that a user's tool is about to read, or to look for, by its path from the project.
    void addInput(const QString &path) { observe(observations, queryFor(path), std::nullopt); }
    /// The same for a file that is part of the tool, and so the same for many sources.
    void addTool(const QString &path) { observe(tools, queryFor(path), std::nullopt); }
    /// Adds the files that an external processor named afterwards. It may have read them at any time
    /// since `jobStart`, and its own code since `workerStart`. `vanished` carries to the job's next try the files
    /// that seem to have been deleted meanwhile. An error if a depfile names any other that is not there.
    Result<void> addReported(const JobResult &result, qint64 jobStart, qint64 workerStart, QSet<QString> &vanished);
    /// An input that changed while the run went on, as a path in the project. Its observation is
    /// spoilt, so that the trace never holds.
    [[nodiscard]] std::optional<QString> findDisturbed();

    std::vector<Observation> observations;
    std::vector<Observation> tools;

private:
    struct Watched
    {
        std::vector<Observation> *list;
        size_t index;
        std::string file;
        disk::Stamp stamp;
        bool isSuspect;
    };

    [[nodiscard]] Query queryFor(const QString &path) const;
    [[nodiscard]] QString pathOf(const QString &file) const;
    QJsonValue observe(std::vector<Observation> &list, const Query &query, std::optional<qint64> readSince);

    const Survey &m_survey;
    const TargetContents &m_target;
    std::map<std::pair<Query::Kind, std::string>, QJsonValue> m_answers;
    std::vector<Watched> m_watched;
    std::optional<QString> m_replaced; ///< A file that was read and then went, so that its answer says nothing.
};

} // namespace kiln
