#include "core/build/plan/observer.h"

#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/build/plan/tool_files.h"
#include "core/build/run/worker.h"
#include "core/build/scan/index_queries.h"

#include <QJsonArray>

namespace kiln {
namespace {

/// Tools list a folder among their inputs when its entries matter.
Digest digestOfListing(const std::string &folder)
{
    QByteArrayList names;
    (void)disk::listFolder(folder,
                           [&](std::string_view name) {
                               if (!isLitter(name, false))
                                   names.append(QByteArrayView(name).toByteArray());
                               return false;
                           },
                           {});
    std::ranges::sort(names);
    return Digest::of("folder/" + names.join('/'));
}

QString describeChange(const SourcePackage &package, const Observation &old, const Digest &now)
{
    const QString argument = toQString(old.query.argument);
    const QString first = argument.section(u'\n', 0, 0);
    const QString path = old.query.kind >= Query::Kind::Program ? first : Project::sourcePath(package.name, first);
    switch (old.query.kind) {
    case Query::Kind::Environment:
        return Tr::tr("the environment variable %1 changed").arg(argument);
    case Query::Kind::MatchingFiles:
    case Query::Kind::Glob:
        return Tr::tr("files matching %1 were added or removed").arg(path);
    case Query::Kind::FindByName:
        return Tr::tr("files named %1 were added or removed").arg(argument);
    case Query::Kind::Setting:
        return Tr::tr("setting %1 of %2 changed").arg(argument.section(u'\n', -1), path);
    case Query::Kind::Program:
        return Tr::tr("the program %1 changed").arg(argument);
    case Query::Kind::Platform:
    case Query::Kind::Package:
        return Tr::tr("it was built for another target");
    default:
        break;
    }
    if (old.answer == Digest())
        return Tr::tr("%1 appeared").arg(path);
    if (now == Digest())
        return Tr::tr("%1 is gone").arg(path);
    const bool isContent = old.query.kind == Query::Kind::File || old.query.kind == Query::Kind::Summary
                           || old.query.kind == Query::Kind::OutsideFile;
    return (isContent ? Tr::tr("%1 changed") : Tr::tr("another file now stands for %1")).arg(path);
}

} // namespace

Observer::Answer Observer::lookAt(const std::string &file) const
{
    const auto sighting = m_database.digests().look(file);
    if (sighting && *sighting)
        return {toQString(file), (*sighting)->digest, file, (*sighting)->stamp};
    const disk::Status status = disk::status(file);
    // The processor is left to open an unreadable file, and to report that in its own words.
    if (!sighting)
        return {toQString(file), Digest::of("unreadable"), file, status.stamp};
    return status.kind == disk::Kind::Folder ? Answer{.digest = digestOfListing(file)}
                                             : Answer{.file = file, .stamp = status.stamp};
}

Observer::Answer Observer::summarize(const TargetContents &target, const QString &argument) const
{
    const QString name = argument.section(u'\n', -1);
    const Processor *processor = m_index.recipes.builtin(name);
    Answer answer = lookAt(m_index.fileOf(target.package, argument.section(u'\n', 0, -2).toStdString()));
    if (!processor || answer.value.isNull())
        return {};
    // Remembered, so that a build with nothing to do opens no source. The mark tells "" from unknown.
    const int version = findProcessor(m_index.project->processors, name)->version;
    const QByteArray note =
        u"summary/%1/%2/%3/%4"_s.arg(name, kilnVersion(), QString::number(version), answer.digest.toString()).toUtf8();
    QByteArray marked = m_database.note(note);
    if (marked.isEmpty()) {
        marked = '=' + processor->summarize(toQString(answer.file)).toUtf8();
        if (disk::status(answer.file).stamp == answer.stamp)
            m_database.setNote(note, marked);
    }
    answer.value = QString::fromUtf8(marked.sliced(1));
    answer.digest = Digest::of(marked);
    return answer;
}

Observer::Answer Observer::ask(const TargetContents &target, const Query &query) const
{
    switch (query.kind) {
    case Query::Kind::File:
        return lookAt(m_index.fileOf(target.package, query.argument));
    case Query::Kind::Summary:
        return summarize(target, toQString(query.argument));
    case Query::Kind::Program:
        return lookAt(findProgram(*m_index.project, toQString(query.argument)).toStdString());
    case Query::Kind::OutsideFile:
        return lookAt(toolFile(*m_index.project, toQString(query.argument)).toStdString());
    case Query::Kind::MatchingFiles: {
        const QStringList paths = findMatchingFiles(*m_index.project, toQString(query.argument));
        return {QJsonArray::fromStringList(paths), Digest::of(paths.join(u'\n').toUtf8())};
    }
    case Query::Kind::Environment: {
        const char *name = query.argument.c_str();
        return {.digest = qEnvironmentVariableIsSet(name) && !isKilnsSecret(toQString(name)) ? Digest::of(qgetenv(name))
                                                                                             : Digest()};
    }
    default:
        const QJsonValue value = answerFromIndex(m_index, target, query);
        return {value, value.isNull() ? Digest() : Digest::of(toJsonText(value).toUtf8())};
    }
}

Digest Observer::currentAnswer(const TargetContents &target, const Query &query)
{
    const bool isSameOnAllPlatforms =
        query.kind == Query::Kind::File || query.kind == Query::Kind::Summary || query.kind >= Query::Kind::Program;
    const auto asker = isSameOnAllPlatforms ? quintptr(&target.package) : quintptr(&target);
    const quint64 key = fingerprint(query.argument, fingerprint(asker, quint64(query.kind)));
    {
        const std::lock_guard lock(m_mutex);
        if (const auto known = m_answers.constFind(key); known != m_answers.constEnd())
            return *known;
    }
    const Digest digest = ask(target, query).digest;
    const std::lock_guard lock(m_mutex);
    m_answers.insert(key, digest);
    return digest;
}

void Observer::forget()
{
    const std::lock_guard lock(m_mutex);
    m_answers.clear();
    m_toolChanges.clear();
}

std::optional<QString> Observer::findChange(const TargetContents &target, const std::vector<Observation> &observations)
{
    for (const Observation &observation : observations) {
        if (const Digest now = currentAnswer(target, observation.query); now != observation.answer)
            return describeChange(target.package, observation, now);
    }
    return std::nullopt;
}

std::optional<QString> Observer::findChange(const TargetContents &target, const StoredTrace &trace)
{
    if (trace.tools) {
        const std::pair key(trace.tools, &target.package);
        std::unique_lock lock(m_mutex);
        if (!m_toolChanges.contains(key)) {
            lock.unlock();
            const auto change = findChange(target, *trace.tools);
            lock.lock();
            m_toolChanges.emplace(key, change);
        }
        if (const auto &change = m_toolChanges[key])
            return change;
    }
    return findChange(target, trace.observations());
}

} // namespace kiln
