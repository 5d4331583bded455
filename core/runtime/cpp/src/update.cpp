#include <kiln/update.h>

#include "decompress.h"
#include "files.h"

#include <kiln/json.h>
#include <kiln/patch.h>
#include <kiln/sha256.h>

#include <algorithm>
#include <fstream>

namespace kiln::runtime {

namespace fs = std::filesystem;

namespace {

/// A file's name while it is being written. Whatever is left under it is removed.
struct PartialFile
{
    explicit PartialFile(fs::path destination) : path(destination += ".partial") {}
    PartialFile(const PartialFile &) = delete;
    ~PartialFile()
    {
        std::error_code ignored;
        fs::remove(path, ignored);
    }

    Expected<void> moveTo(const fs::path &destination) const
    {
        std::error_code error;
        fs::rename(path, destination, error);
        return error ? Error{error.message()}.in(toUtf8(destination)) : Expected<void>();
    }

    const fs::path path;
};

int64_t wholeNumber(const Json &json, double limit)
{
    return int64_t(std::clamp(json.toNumber(), 0.0, limit));
}

PackageEntry readEntry(const Json &json)
{
    PackageEntry entry{std::string(json["name"].toString()), std::string(json["file"].toString()), {}};
    for (const Json &patch : json["patches"].items()) {
        entry.patches.push_back({std::string(patch["from"].toString()), std::string(patch["file"].toString()),
                                 uint64_t(wholeNumber(patch["size"], 1e18))});
    }
    entry.size = uint64_t(wholeNumber(json["size"], 1e18));
    entry.zstdSize = uint64_t(wholeNumber(json["encodings"]["zstd"], 1e18));
    return entry;
}

bool hasDigest(const fs::path &path, std::string_view sha256)
{
    const auto file = MappedFile::open(path);
    return file && Sha256::hexOf(file->bytes()) == sha256;
}

/// Downloads `file`, and has `make` turn it into the package, whose SHA-256 it gives.
bool tryMaking(const std::string &file, const fs::path &destination, std::string_view sha256, const Download &download,
               const std::function<Expected<std::string>(Bytes, const Sink &)> &make)
{
    const PartialFile downloaded(destination.parent_path() / file);
    if (!download(file, downloaded.path))
        return false;
    const auto input = MappedFile::open(downloaded.path);
    if (!input)
        return false;

    const PartialFile result(destination);
    std::ofstream output(result.path, std::ios::binary);
    const auto digest = make(input->bytes(), [&](Bytes piece) -> Expected<void> {
        if (!output.write(asText(piece).data(), std::streamsize(piece.size())))
            return Error{"the package cannot be written"};
        return {};
    });
    output.close();
    return output && digest && *digest == sha256 && result.moveTo(destination);
}

bool tryPatch(const PatchEntry &entry, const fs::path &destination, std::string_view sha256, const Download &download)
{
    if (!canApplyPatches() || !digestInName(entry.from, ".package") || !digestInName(entry.file, ".patch"))
        return false;
    const auto oldPackage = MappedFile::open(destination.parent_path() / entry.from);
    return oldPackage && tryMaking(entry.file, destination, sha256, download, [&](Bytes patch, const Sink &sink) {
               return applyPatch(oldPackage->bytes(), patch, sink);
           });
}

Expected<void> bringIn(const PackageEntry &entry, const fs::path &destination, std::string_view sha256,
                       const Download &download)
{
    std::vector<PatchEntry> patches = entry.patches;
    std::ranges::stable_sort(patches, {}, &PatchEntry::size);
    for (const PatchEntry &patch : patches) {
        if (tryPatch(patch, destination, sha256, download))
            return {};
    }

    if (canApplyPatches() && entry.zstdSize > 0 && entry.zstdSize < entry.size
        && tryMaking(
            entry.file + ".zst", destination, sha256, download,
            [&](Bytes compressed, const Sink &sink) { return decompress(compressed, entry.size, sink); }))
        return {};

    const PartialFile file(destination);
    KILN_RUNTIME_TRY(download(entry.file, file.path));
    if (!hasDigest(file.path, sha256))
        return Error{"the download is damaged: its SHA-256 is not its name"}.in(entry.file);
    return file.moveTo(destination);
}

} // namespace

Expected<Release> Release::parse(std::string_view manifest, std::string_view platform, std::string_view key)
{
    const auto parsed = Json::parse(manifest);
    if (!parsed)
        return parsed.error().in("the project manifest");

    // The newest version is filed only under "latest".
    const auto versionOf = [](const Json &record) { return int(wholeNumber(record["version"], 2e9)); };
    const Json &latest = (*parsed)["latest"];
    const Json &record = key == 'v' + std::to_string(versionOf(latest)) ? latest : (*parsed)[key];
    if (!record.isObject())
        return Error{"the project manifest has no version \"" + std::string(key) + '"'};
    const Json &packages = record["packages"][platform];
    if (!packages.isArray())
        return Error{"the project manifest has no platform \"" + std::string(platform) + '"'};

    Release release{versionOf(record), {}};
    for (const Json &package : packages.items())
        release.packages.push_back(readEntry(package));
    return release;
}

Expected<Package> obtainPackage(const PackageEntry &entry, const fs::path &folder, const Download &download)
{
    const auto sha256 = digestInName(entry.file, ".package");
    if (!sha256)
        return Error{'"' + entry.file + "\" is not a package's file name"}.in(entry.name);
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        return Error{error.message()}.in(toUtf8(folder));

    const fs::path destination = folder / entry.file;
    if (!hasDigest(destination, *sha256))
        KILN_RUNTIME_TRY(bringIn(entry, destination, *sha256, download));
    return Package::open(destination);
}

} // namespace kiln::runtime
