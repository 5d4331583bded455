#pragma once

#include <kiln/package.h>

#include <cstdint>
#include <functional>

namespace kiln::runtime {

struct PatchEntry
{
    std::string from; ///< The file name of the package that it applies to.
    std::string file;
    uint64_t size = 0;
};

/// A package, as `<project>.manifest` lists it.
struct PackageEntry
{
    std::string name;
    std::string file;
    std::vector<PatchEntry> patches;
    uint64_t size = 0;     ///< Zero if the manifest does not say.
    uint64_t zstdSize = 0; ///< The length of `<file>.zst`. Zero if there is none.
};

/// One version of a project, for one platform.
struct Release
{
    int version = 0;
    std::vector<PackageEntry> packages;

    /// Reads `<project>.manifest`. `key` is "latest", or "v" and a version's number.
    [[nodiscard]] static Expected<Release> parse(std::string_view manifest, std::string_view platform,
                                                 std::string_view key = "latest");
};

/// The game's own downloader. It saves `file` of the published channel at `destination`.
using Download = std::function<Expected<void>(const std::string &file, const std::filesystem::path &destination)>;

/// Brings a package into `folder`, and opens it. It takes the first of these whose SHA-256 is right: the copy
/// that is there; an older package there, patched; its `.zst`, unpacked; the full download.
/// Older packages are left in place. It blocks, and calls for one entry and one folder must not overlap.
[[nodiscard]] Expected<Package> obtainPackage(const PackageEntry &entry, const std::filesystem::path &folder,
                                              const Download &download);

} // namespace kiln::runtime
