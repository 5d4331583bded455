#include "core/build/schedule/job_runner.h"

#include "core/base/file_tree.h"
#include "core/base/lfs_pointer.h"
#include "core/base/text.h"
#include "core/build/run/job_context.h"
#include "core/build/scan/input_rules.h"
#include "core/build/schedule/tool_inputs.h"
#include "core/build/store/output_names.h"

#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>

namespace kiln {
namespace {

constexpr qsizetype maxRefusals = 100;

bool holdsLfsPointer(const QString &file, qint64 size)
{
    const auto bytes = size <= maxLfsPointerSize ? readFile(file) : QByteArray();
    return bytes && isLfsPointer(*bytes);
}

/// Keeps the folders that the next job would only make again, since deleting one can take milliseconds.
Result<void> emptyScratch(const QString &folder, bool isTop = true)
{
    if (isLink(folder))
        KILN_TRY(removeTree(folder));
    KILN_TRY(makeFolder(folder));
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo &entry : QDir(folder).entryInfoList(everything, QDir::NoSort)) {
        const bool isKept = isTop && entry.suffix() == u"target" && entry.isDir() && !isLink(entry);
        KILN_TRY(isKept ? emptyScratch(entry.filePath(), false) : removeTree(entry.filePath()));
    }
    return {};
}

/// The same in every build, and shared by no two jobs.
QString folderNameFor(const Job &job)
{
    const QString name =
        job.package->projectPath(job.file->path) + '\n' + QString::number(job.recipe->entry->timeoutSeconds);
    return toQString(stemText(fingerprint(name.toUtf8(), job.recipe->id)));
}

void quoteLog(JobResult &result, const JobLog &log)
{
    if (const QString excerpt = log.excerpt(); !excerpt.isEmpty() && !result.diagnostics.isEmpty())
        result.diagnostics.last().message += u' ' + Tr::tr("It said: %1").arg(excerpt);
}

} // namespace

FailurePtr makeFailure(const Job &job, const Diagnostics &diagnostics, const QString &log)
{
    Failure failure{job.file->path, diagnostics, log, QDateTime::currentMSecsSinceEpoch()};
    for (Diagnostic &diagnostic : failure.diagnostics)
        diagnostic.file = Project::sourcePath(job.package->name, diagnostic.inFile(toQString(job.file->path)).file);
    return std::make_shared<Failure>(std::move(failure));
}

Result<JobResult> JobRunner::execute(const Job &job, const JobOrder &order, bool usesWorker, Recording &recording,
                                     JobLog &log)
{
    if (holdsLfsPointer(order.sourceFile, job.file->size))
        return JobResult{.diagnostics = {lfsPointerError()}};
    // A refused file is absent to the processor, whose complaint of that gives way to the true cause.
    Diagnostics refusals;
    const Asker ask = [&](const Query &query) {
        const auto allowed = job.recipe->builtin
                                 ? checkInput(*m_shared.survey.index, *job.package, order.processor, query)
                                 : Result<void>();
        if (allowed)
            return recording.ask(query);
        if (refusals.size() < maxRefusals && !refusals.contains(allowed.error()))
            refusals.append(allowed.error());
        return QJsonValue();
    };
    if (!usesWorker) {
        JobContext context(order, ask);
        JobResult result = context.finish(job.recipe->builtin->process(context));
        return refusals.isEmpty() ? result : JobResult{.diagnostics = refusals};
    }

    KILN_TRY(emptyScratch(order.scratchFolder));
    const qint64 jobStart = disk::now();
    JobResult result = m_worker.run(order, {.ask = ask,
                                            .printed = [&](const QString &line) { log.add(line); },
                                            .isCancelled = [&] { return m_shared.monitor.isCancelled(); },
                                            .timeoutSeconds = job.recipe->entry->timeoutSeconds});
    if (const auto reported = recording.addReported(result, jobStart, m_worker.startedAt(), m_vanished); !reported)
        result.diagnostics.append(reported.error());
    if (result.causeIsInLog)
        quoteLog(result, log);
    return refusals.isEmpty() ? result : JobResult{.diagnostics = refusals};
}

Result<void> JobRunner::storeOutputs(JobResult &result, const JobOrder &order, const Content &source,
                                     Trace &trace) const
{
    QSet<QString> tails;
    for (const auto &[tail, file] : std::as_const(result.outputs)) {
        if (!isValidTail(tail) || tails.contains(tail.toLower())) {
            result.diagnostics.append(
                makeError(Tr::tr("%1 gave an output the name \"%2\", which is taken, too long or not plain ASCII.")
                              .arg(order.processor, order.stem + tail)));
        } else if (file.isEmpty()) {
            trace.outputs.push_back({tail.toStdString(), source});
        } else if (const QFileInfo info(file); !info.isFile() || !info.isReadable()) {
            result.diagnostics.append(makeError(
                Tr::tr("%1 reported the output \"%2\", but did not write it.").arg(order.processor, info.fileName())));
        } else {
            const auto content = m_shared.store.add(file.toStdString(), source.digest);
            KILN_TRY(content);
            trace.outputs.push_back({tail.toStdString(), *content});
        }
        if (result.outputs.size() > 1)
            tails.insert(tail.toLower());
    }
    return {};
}

Result<Run> JobRunner::run(const Job &job, const TargetContents &target, const TraceKey &key,
                           const disk::Stamp &sourceStamp, bool isLastTry)
{
    const Recipe &recipe = *job.recipe;
    const Project &project = m_shared.survey.project;
    const std::string sourceFile = job.package->diskPath(*job.file);
    JobOrder order{.kind = recipe.entry->kind,
                   .processor = recipe.entry->processor,
                   .settings = recipe.settings,
                   .projectRoot = project.root,
                   .sourcePath = toQString(key.path),
                   .sourceFile = toQString(sourceFile),
                   .sourcePlatform = recipe.sourcePlatform,
                   .stem = toQString(stemText(job.stem)),
                   .scratchFolder = m_scratchFolder};
    // A command is told its output's path and may write that into it, so the path must not depend on the thread.
    const bool isCommand = order.kind == PipelineEntry::Kind::Command;
    if (isCommand)
        order.scratchFolder = QFileInfo(m_scratchFolder).path() + '/' + folderNameFor(job);
    const auto tidying = qScopeGuard([&] {
        if (isCommand)
            (void)removeTree(order.scratchFolder);
    });
    const qint64 memory = recipe.builtin ? recipe.builtin->estimateMemory(order.sourceFile, sourceStamp.size) : 0;
    // A copy that needs memory has images to decode, which is not safe here.
    const bool usesWorker = recipe.needsWorker() || (memory > 0 && recipe.builtin->info().keepsFiles);
    const auto room = m_shared.memory.enter(memory);
    order.threadCount = m_shared.spareThreads();

    JobLog log(usesWorker ? LogLine{.source = job.package->projectPath(key.path),
                                    .platforms = project.platforms.namesOf(job.platforms)}
                          : LogLine(),
               m_shared.log);
    Recording recording(m_shared.survey, target);
    if (!recipe.builtin)
        recordToolInputs(project, order, target.name.second, recording);
    QElapsedTimer timer;
    timer.start();
    auto result = execute(job, order, usesWorker, recording, log);
    KILN_TRY(result);

    const auto disturbed = recording.findDisturbed();
    // A copy is checked against the source's digest as it is placed.
    const bool sourceMoved = usesWorker && disk::status(sourceFile).stamp != sourceStamp;
    if (sourceMoved || (disturbed && !isLastTry)) {
        // It may hold a script that has changed.
        m_worker.stop();
        return Run();
    }
    m_vanished.clear();
    if (disturbed)
        result->diagnostics.append(
            makeWarning(Tr::tr("%1 changes whenever this is built, so this is always stale.").arg(*disturbed)));

    Trace trace;
    if (!hasErrors(result->diagnostics))
        KILN_TRY(storeOutputs(*result, order, {key.source, sourceStamp.size}, trace));
    if (hasErrors(result->diagnostics))
        return Run{recording.observations, nullptr, makeFailure(job, result->diagnostics, log.text())};
    trace.observations = recording.observations;
    trace.references = result->references;
    trace.diagnostics = result->diagnostics;
    trace.facts = result->facts;
    trace.log = usesWorker ? log.text() : QString();
    auto stored = StoredTrace::pack(key, trace, QDateTime::currentMSecsSinceEpoch(), int(timer.elapsed()));
    return Run{std::move(recording.observations),
               m_shared.survey.database.traces().add(std::move(stored), recording.tools)};
}

} // namespace kiln
