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
    /// Adds the files that an external processor named afterwards. It may have read them at any time
    /// since `jobStart`, and its own code since `workerStart`.
    void addReported(const JobResult &result, qint64 jobStart, qint64 workerStart);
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

    QJsonValue observe(std::vector<Observation> &list, const Query &query, std::optional<qint64> readSince);

    const Survey &m_survey;
    const TargetContents &m_target;
    std::map<std::pair<Query::Kind, std::string>, QJsonValue> m_answers;
    std::vector<Watched> m_watched;
};

} // namespace kiln
