#pragma once

#include "core/project/platforms.h"

#include <string>
#include <vector>

namespace kiln {

/// The pieces of a source's path: `textures/armor.battered.ps3.png` has the name `textures/armor`,
/// the tags `battered` and `ps3`, and the extension `png`. It only views the path, which is UTF-8.
struct ResourceName
{
    std::string_view name;
    std::vector<std::string_view> tags;
    std::string_view extension;

    explicit ResourceName(std::string_view path);

    [[nodiscard]] PlatformMask platforms(const Platforms &all) const;
    /// The name and the sorted tags other than platforms: what a file shares with its variants.
    [[nodiscard]] std::string familyText(const Platforms &all) const;
    /// A hash of familyText(), whatever the letter case.
    [[nodiscard]] quint64 family(const Platforms &all) const;
    [[nodiscard]] QStringList tagList() const;
};

/// A resource's identity, whatever the letter case. In hex, it starts the names of its data files.
[[nodiscard]] quint64 resourceStem(quint64 family, quint64 type);
[[nodiscard]] quint64 typeHash(const QString &type);
[[nodiscard]] std::string stemText(quint64 stem);
/// The stem that a data file's name starts with.
[[nodiscard]] std::optional<quint64> parseStem(std::string_view fileName);

[[nodiscard]] std::string foldCase(std::string_view text);
[[nodiscard]] std::string_view fileNameOf(std::string_view path);

/// Hidden files, and what editors and file managers leave behind.
[[nodiscard]] bool isLitter(std::string_view fileName, bool isFolder);
/// Such as `aux.png`, `a:b`, or a name that ends in a dot.
[[nodiscard]] bool isRefusedByWindows(std::string_view fileName);
/// A document that artists keep beside its export, such as a PSD.
[[nodiscard]] bool isWorkingFile(std::string_view extension);
/// The platform that an ordinary tag looks like a slip for, or an empty string.
[[nodiscard]] QString mistypedPlatform(const QString &tag, const Platforms &platforms);

} // namespace kiln
