#include "core/build/schedule/recording.h"

#include "core/base/text.h"

#include <QDir>

namespace kiln {
namespace {

/// Deleting a file stamps the nearest folder that is left.
bool mayHaveGoneSince(const QString &file, qint64 moment)
{
    QFileInfo folder(file);
    while (!folder.exists() && folder.path() != folder.filePath())
        folder.setFile(folder.path());
    const qint64 changed = disk::status(folder.filePath().toStdString()).stamp.changed;
    return changed >= moment && changed <= disk::now();
}

} // namespace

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
    return observe(query.kind >= Query::Kind::Program ? tools : observations, query, std::nullopt);
}

QString Recording::pathOf(const QString &file) const
{
    const QString &root = m_survey.project.root;
    if (file.startsWith(root + '/', disk::pathCase))
        return file.sliced(root.size() + 1);
    // What lies beside the project moves with it, and another checkout has its own. What shares no folder with
    // it belongs to the machine.
    const QString real = QDir(root).canonicalPath();
    const bool isBeside = file.section(u'/', 0, 1).compare(real.section(u'/', 0, 1), disk::pathCase) == 0;
    return isBeside ? QDir(real).relativeFilePath(file) : file;
}

Query Recording::queryFor(const QString &path) const
{
    if (path.startsWith(u"../") || QDir::isAbsolutePath(path))
        return {Query::Kind::OutsideFile, path.toStdString()};
    return {Query::Kind::File, m_survey.index->pathOf(m_target.package, m_survey.project.absolute(path))};
}

Result<void> Recording::addReported(const JobResult &result, qint64 jobStart, qint64 workerStart,
                                    QSet<QString> &vanished)
{
    for (const QString &file : result.toolFiles) {
        if (observe(tools, queryFor(pathOf(file)), workerStart).isNull() || (result.isOutdated && !m_replaced))
            m_replaced = pathOf(file);
    }
    Result<void> verdict;
    for (const QStringList *files : {&result.usedFiles, &result.listedFiles}) {
        for (const QString &file : *files) {
            const QString path = pathOf(file);
            if (!observe(observations, queryFor(path), jobStart).isNull() || QFileInfo::exists(file)
                || vanished.contains(file))
                continue;
            if (mayHaveGoneSince(file, jobStart)) {
                // Within the clock's tick the order is unknown, and the next try tells.
                if (mayHaveGoneSince(file, jobStart + 1))
                    vanished.insert(file);
                m_replaced = path;
            } else if (files == &result.listedFiles && verdict) {
                verdict = makeError(Tr::tr("The depfile names \"%1\", which does not exist, so Kiln cannot tell when "
                                           "the result is stale. Its paths count from the project's folder.")
                                        .arg(path));
            }
        }
    }
    return verdict;
}

std::optional<QString> Recording::findDisturbed()
{
    const Digest spoilt = Digest::of("changed while it was read");
    std::optional<QString> disturbed = m_replaced;
    if (m_replaced)
        observations.push_back({queryFor(*m_replaced), spoilt});
    for (const Watched &watched : m_watched) {
        if (watched.isSuspect || disk::status(watched.file).stamp != watched.stamp) {
            (*watched.list)[watched.index].answer = spoilt;
            disturbed = pathOf(toQString(watched.file));
        }
    }
    return disturbed;
}

} // namespace kiln
