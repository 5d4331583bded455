#include "core/build/scan/input_rules.h"

#include "core/base/text.h"
#include "core/build/scan/project_bounds.h"

namespace kiln {
namespace {

/// A table that a font reads has the limit of tables. Only a file of no known format takes its reader's.
qint64 limitOfInput(const ProcessorInfos &builtins, const QString &reader, const QString &extension)
{
    for (const ProcessorInfo &builtin : builtins) {
        if (!builtin.keepsFiles && builtin.extensions.contains(extension))
            return sizeLimitOf(builtin, extension);
    }
    return sizeLimitOf(*findProcessor(builtins, reader), extension);
}

} // namespace

qint64 sizeLimitOf(const ProcessorInfo &builtin, const QString &extension)
{
    return builtin.maxBytesByExtension.value(extension.toLower(), builtin.maxSourceBytes);
}

QString tooLargeMessage(qint64 limit, const QString &extension)
{
    return Tr::tr("It is larger than the %1 that a .%2 file may be. Split it, or make it smaller.")
        .arg(formatSize(limit), extension);
}

Result<void> checkInput(const SourceIndex &index, const SourcePackage &from, const QString &processor,
                        const Query &query)
{
    if (query.kind != Query::Kind::File && query.kind != Query::Kind::Summary)
        return {};
    const Project &project = *index.project;
    const std::string_view argument = query.argument;
    const std::string_view path = query.kind == Query::Kind::File ? argument : argument.substr(0, argument.rfind('\n'));
    const auto location = index.locate(from, path);

    // The walk has already judged every source.
    const SourceFile *source = location.package ? location.package->find(location.path, project.platforms) : nullptr;
    qint64 size = source ? source->size : 0;
    if (!source) {
        const std::string file = index.fileOf(from, path);
        const disk::Status status = disk::status(file);
        if (status.kind == disk::Kind::Missing)
            return {};
        if (const auto allowed = ProjectBounds(project).checkNamed(toQString(file)); !allowed) {
            return makeError(Tr::tr("It needs \"%1\", which %2, and so is never put into a package. If the file is "
                                    "meant to ship, copy it among the sources, and mend its name here.")
                                 .arg(toQString(path), allowed.error().message));
        }
        size = status.stamp.size;
    }
    // A summary reads no more than a header.
    if (query.kind == Query::Kind::Summary)
        return {};
    const QString extension = toQString(ResourceName(path).extension).toLower();
    if (const qint64 limit = limitOfInput(project.processors, processor, extension); limit > 0 && size > limit)
        return makeError(tooLargeMessage(limit, extension), toQString(path));
    return {};
}

} // namespace kiln
