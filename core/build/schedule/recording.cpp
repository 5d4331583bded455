#include "core/build/schedule/recording.h"

#include "core/base/text.h"

namespace kiln {

QJsonValue Recording::observe(std::vector<Observation> &list, const Query &query, std::optional<qint64> readSince)
{
    const auto [known, isNew] = m_answers.try_emplace({query.kind, query.argument});
    if (!isNew)
        return known->second;
    const Observer::Answer answer = m_survey.observer.ask(m_target, query);
    if (!answer.file.empty()) {
        // A stamp from the future comes from another machine's clock, and says nothing.
        const bool isSuspect = readSince && answer.stamp.changed >= *readSince && answer.stamp.changed <= disk::now();
        m_watched.push_back({&list, list.size(), answer.file, answer.stamp, isSuspect});
    }
    list.push_back({query, answer.digest});
    return known->second = answer.value;
}

QJsonValue Recording::ask(const Query &query)
{
    return observe(query.kind == Query::Kind::Program ? tools : observations, query, std::nullopt);
}

void Recording::addReported(const JobResult &result, qint64 jobStart, qint64 workerStart)
{
    const auto queryFor = [&](const QString &file) {
        return Query{Query::Kind::File, m_survey.index->pathOf(m_target.package, file)};
    };
    for (const QString &file : result.toolFiles)
        observe(tools, queryFor(file), workerStart);
    for (const QString &file : result.usedFiles)
        observe(observations, queryFor(file), jobStart);
}

std::optional<QString> Recording::findDisturbed()
{
    std::optional<QString> disturbed;
    for (const Watched &watched : m_watched) {
        if (watched.isSuspect || disk::status(watched.file).stamp != watched.stamp) {
            (*watched.list)[watched.index].answer = Digest::of("changed while it was read");
            disturbed = m_target.package.projectPath(m_survey.index->pathOf(m_target.package, toQString(watched.file)));
        }
    }
    return disturbed;
}

} // namespace kiln
