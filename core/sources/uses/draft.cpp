#include "core/sources/uses/draft.h"

#include "core/base/text.h"
#include "core/build/run/worker.h"
#include "core/project/paths.h"
#include "core/sources/uses/reader.h"

namespace kiln::editing {
namespace {

constexpr double timeoutSeconds = 120;

/// On the first platform that builds it.
std::optional<Reader> readerOf(const SourceIndex &index, const QString &source)
{
    const SourcePackage *package = index.findPackage(packageOf(source));
    const SourceFile *file =
        package ? package->find(withinPackage(source).toStdString(), index.project->platforms) : nullptr;
    for (const TargetContents &target : index.targets) {
        const Resource *resource = file && &target.package == package ? target.findFile(*file) : nullptr;
        const ProcessorInfo *info = resource && resource->entry
                                        ? findProcessor(index.project->processors, resource->entry->processor)
                                        : nullptr;
        if (!info)
            continue;
        QJsonObject settings = resource->recipe ? resource->recipe->settings : info->defaults();
        for (const QString &name : info->draftSettings.keys())
            settings[name] = info->draftSettings[name];
        return Reader{info->name, source, target.platform, settings};
    }
    return std::nullopt;
}

} // namespace

Result<Draft> draftSource(const SourceIndex &index, const QString &source, const QString &folder,
                          const std::function<void(const QString &file)> &uses,
                          const std::function<bool()> &isCancelled)
{
    const auto reader = readerOf(index, source);
    if (!reader)
        return makeError(Tr::tr("No file serves this platform."));
    const Reading reading(index, *reader);
    JobOrder order = reading.order();
    order.stem = u"draft"_s;
    order.scratchFolder = folder;

    bool needsProgram = false;
    const auto fileOf = [&](const std::string &path) {
        const QJsonValue file = reading.answer({Query::Kind::File, path});
        if (file.isString())
            uses(file.toString());
        return file;
    };
    const auto ask = [&](const Query &query) -> QJsonValue {
        needsProgram |= query.kind == Query::Kind::Program;
        if (query.kind == Query::Kind::File)
            return fileOf(query.argument);
        if (query.kind != Query::Kind::Summary)
            return needsProgram ? QJsonValue() : reading.answer(query);
        const QJsonValue file = fileOf(query.argument.substr(0, query.argument.rfind('\n')));
        return file.isString() ? index.recipes.builtin(order.processor)->summarize(file.toString()) : file;
    };
    const JobResult result = Worker().run(order, {ask, [](const QString &) {}, isCancelled, timeoutSeconds});
    if (needsProgram)
        return makeError(Tr::tr("Only its own editor reads this file. Its built result can be seen."));
    if (const auto error = std::ranges::find_if(result.diagnostics, &Diagnostic::isError);
        error != result.diagnostics.end())
        return *error;

    Draft draft{.hasWarnings = !result.diagnostics.isEmpty()};
    for (const auto &[tail, file] : result.outputs) {
        draft.files.append(folder + u'/' + order.stem + tail);
        KILN_TRY(disk::rename(file.toStdString(), draft.files.last().toStdString()));
    }
    return draft;
}

} // namespace kiln::editing
