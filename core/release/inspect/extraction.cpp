#include "core/release/inspect/extraction.h"

#include "core/base/file_tree.h"
#include "core/release/inspect/output_folder.h"
#include "core/release/inspect/readable_files.h"

#include <QFileInfo>

namespace kiln {
namespace {

using Entry = ReadableFiles::Entry;

std::vector<Entry> entriesFor(const PackageContents &package, const ReadableFiles &readable,
                              const ExtractRequest &request)
{
    std::vector<Entry> entries;
    if (!request.resources && !request.byName) {
        for (const PackedFile &file : package.files)
            entries.push_back({file.name, file.name});
        return entries;
    }
    const QSet<int> chosen =
        request.resources ? QSet<int>(request.resources->begin(), request.resources->end()) : QSet<int>();
    for (const Entry &entry : readable.entries()) {
        if (!request.resources || chosen.contains(entry.resource))
            entries.push_back(request.byName ? entry : Entry{entry.file, entry.file});
    }
    return entries;
}

Result<void> check(OutputFolder &folder, const QString &path, const PackageContents &package, bool overwrite)
{
    KILN_TRY(folder.check(path, package.path));
    if (const QFileInfo target(folder.placeOf(path)); !overwrite && (target.exists() || isLink(target)))
        return makeError(Tr::tr("This file exists already. Choose an empty folder."), target.filePath());
    return {};
}

} // namespace

Result<QStringList> extractPackage(const PackageContents &package, const ExtractRequest &request,
                                   const std::atomic<bool> *cancel)
{
    if (request.folder.isEmpty())
        return makeError(Tr::tr("Name a folder to extract into."));
    OutputFolder folder(request.folder);
    const ReadableFiles readable(package);
    const std::vector<Entry> entries = entriesFor(package, readable, request);
    QStringList paths;
    for (const Entry &entry : entries) {
        if (const auto checked = check(folder, entry.path, package, request.overwrite); !checked)
            return makeError(checked.error().message + u' ' + Tr::tr("Nothing was extracted."), checked.error().file);
        paths.append(entry.path);
    }
    for (const Entry &entry : request.dryRun ? std::span<const Entry>() : entries)
        KILN_TRY(folder.write(entry.path, [&](const ByteSink &sink) { return readable.read(entry, sink); }, cancel));
    return paths;
}

} // namespace kiln
