#pragma once

#include <kiln/resource.h>

#include <filesystem>
#include <memory>

namespace kiln::runtime {

/// Each data file's SHA-256 in hexadecimal, by file name.
using FileDigests = std::unordered_map<std::string, std::string>;

/// A published archive or a target folder, ready for look-ups.
///
/// A Package is a cheap handle to immutable data: copy it freely, and use it on any thread. Resources
/// and their bytes stay valid until the last copy is gone. Malformed input is an error, never a crash.
class Package
{
public:
    /// Maps a `.package` file into memory, or opens a target folder. A mapped file must not be changed in place.
    [[nodiscard]] static Expected<Package> open(const std::filesystem::path &path);
    /// Reads an archive where it lies. The caller keeps `archive` alive.
    [[nodiscard]] static Expected<Package> view(Bytes archive);

    [[nodiscard]] const std::string &name() const;
    [[nodiscard]] const std::string &platform() const;
    /// Empty for view().
    [[nodiscard]] const std::filesystem::path &path() const;
    /// In the manifest's order, which puts the default variant of each name first.
    [[nodiscard]] std::span<const Resource> resources() const;

    /// The first resource of that name that carries `tag` and is of `type`, where these are given. Constant time.
    /// The name may be a reference, as Kiln's outputs hold them: `[Package:]name[.tag…][.type]`.
    [[nodiscard]] const Resource *find(std::string_view name, std::string_view tag = {},
                                       std::string_view type = {}) const;
    [[nodiscard]] std::span<const Resource *const> findAll(std::string_view name, std::string_view tag = {}) const;

    /// package.index, as JSON. content.js's packages have none, which gives no text.
    [[nodiscard]] std::string_view indexText() const;
    /// Parses package.index. content.js's packages have none, which gives no digests.
    [[nodiscard]] Expected<FileDigests> readDigests() const;
    /// Checks an archive named `<sha256>.package` against its name, and anything else file by file against
    /// package.index. With neither to go by, that is an error.
    Expected<void> verify() const;
    /// Checks a whole archive against a digest in hexadecimal.
    Expected<void> verify(std::string_view sha256) const;

    /// Whether this is a target folder that a build has changed since it was opened.
    [[nodiscard]] bool isOutdated() const;

private:
    struct Data;

    explicit Package(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}
    static Expected<Package> load(std::unique_ptr<Storage> storage, const std::filesystem::path &path);

    std::shared_ptr<const Data> m_data;
};

} // namespace kiln::runtime
