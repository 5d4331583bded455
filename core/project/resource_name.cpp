#include "core/project/resource_name.h"

#include "core/base/digest.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QtEndian>

namespace kiln {
namespace {

constexpr size_t stemLength = 16;

bool equalsIgnoringCase(std::string_view text, std::string_view other)
{
    return text.size() == other.size() && qstrnicmp(text.data(), other.data(), text.size()) == 0;
}

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> candidates)
{
    return std::ranges::any_of(candidates, [&](std::string_view other) { return equalsIgnoringCase(text, other); });
}

/// What Dropbox (in its main languages), Nextcloud and Syncthing call the loser of two saves.
bool isConflictCopy(std::string_view name)
{
    static const QRegularExpression form(
        uR"(\((.*(conflicted copy|in Konflikt stehende Kopie|copie en conflit|copia en conflicto|copia in conflitto)"
        uR"(|cópia em conflito|競合コピー|конфликтующая копия)|case conflict|selective sync conflict).*\))"
        uR"(|[._](sync-)?conflict-\d{8}-\d{6})"_s,
        QRegularExpression::CaseInsensitiveOption);
    return (name.find('(') != name.npos || name.find("conflict-") != name.npos)
           && toQString(name).normalized(QString::NormalizationForm_C).contains(form);
}

/// LDtk's copies of a project, whose paths lead nowhere from there.
bool isLdtkBackup(std::string_view folderName)
{
    static const QRegularExpression form(uR"(^(backup|[-0-9a-f]{36})_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_\w+)?$)"_s);
    return std::ranges::count(folderName, '-') >= 4 && toQString(folderName).contains(form);
}

} // namespace

ResourceName::ResourceName(std::string_view path)
{
    size_t dot = path.find('.', path.size() - fileNameOf(path).size());
    name = path.substr(0, dot);
    while (dot != std::string_view::npos) {
        const size_t next = path.find('.', dot + 1);
        if (next == std::string_view::npos)
            extension = path.substr(dot + 1);
        else if (next > dot + 1)
            tags.push_back(path.substr(dot + 1, next - dot - 1));
        dot = next;
    }
}

PlatformMask ResourceName::platforms(const Platforms &all) const
{
    PlatformMask mask = 0;
    for (const std::string_view tag : tags)
        mask |= all.ofTag(tag);
    return mask;
}

std::string ResourceName::familyText(const Platforms &all) const
{
    auto ordinary = tags;
    std::erase_if(ordinary, [&](std::string_view tag) { return all.ofTag(tag) != 0; });
    std::ranges::sort(ordinary, {}, foldCase);
    std::string text(name);
    for (const std::string_view tag : ordinary)
        text.append(1, '.').append(tag);
    return text;
}

quint64 ResourceName::family(const Platforms &all) const
{
    return fingerprint(tags.empty() ? foldCase(name) : foldCase(familyText(all)));
}

QStringList ResourceName::tagList() const
{
    QStringList list;
    for (const std::string_view tag : tags)
        list.append(toQString(tag));
    return list;
}

quint64 resourceStem(quint64 family, quint64 type)
{
    return fingerprint(qToLittleEndian(family), type);
}

quint64 typeHash(const QString &type)
{
    return fingerprint(type.toCaseFolded().toUtf8());
}

std::string stemText(quint64 stem)
{
    std::string text(stemLength, '0');
    for (auto digit = text.rbegin(); digit != text.rend(); ++digit, stem >>= 4)
        *digit = "0123456789abcdef"[stem & 15];
    return text;
}

std::optional<quint64> parseStem(std::string_view fileName)
{
    if (fileName.size() < stemLength)
        return std::nullopt;
    quint64 stem = 0;
    for (const char digit : fileName.substr(0, stemLength)) {
        const bool isDecimal = digit >= '0' && digit <= '9';
        if (!isDecimal && (digit < 'a' || digit > 'f'))
            return std::nullopt;
        stem = stem << 4 | quint64(isDecimal ? digit - '0' : digit - 'a' + 10);
    }
    return stem;
}

std::string foldCase(std::string_view text)
{
    std::string folded(text);
    for (char &letter : folded) {
        if (letter & 0x80)
            return toQString(text).toCaseFolded().toStdString();
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    }
    return folded;
}

std::string_view fileNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

bool isLitter(std::string_view fileName, bool isFolder)
{
    if (fileName.starts_with('.') || fileName.ends_with('~') || isConflictCopy(fileName))
        return true;
    if (isFolder)
        return isAnyOf(fileName, {"__MACOSX", "autosave", "__pycache__", "node_modules", "$RECYCLE.BIN"})
               || isLdtkBackup(fileName);
    const size_t dot = fileName.rfind('.');
    const std::string_view extension = dot == std::string_view::npos ? std::string_view() : fileName.substr(dot + 1);
    const bool isBlenderBackup = extension.size() > 5 && equalsIgnoringCase(extension.substr(0, 5), "blend")
                                 && extension[5] >= '0' && extension[5] <= '9';
    return isBlenderBackup || fileName.starts_with("~$") || (fileName.starts_with('#') && fileName.ends_with('#'))
           || fileName.ends_with("-autosave.kra") || isAnyOf(fileName, {"Thumbs.db", "desktop.ini", "Icon\r"})
           || isAnyOf(extension, {"tmp", "bak", "swp", "orig", "crdownload", "tiled-session"});
}

bool isRefusedByWindows(std::string_view fileName)
{
    static constexpr auto isForbidden = [] {
        std::array<bool, 256> table{};
        std::fill_n(table.begin(), ' ', true);
        for (const char letter : std::string_view(R"(<>:"\|?*)"))
            table[quint8(letter)] = true;
        return table;
    }();
    std::string_view device = fileName.substr(0, fileName.find('.'));
    device = device.substr(0, device.find_last_not_of(' ') + 1);
    const bool isPort = device.size() == 4 && device[3] >= '1' && device[3] <= '9';
    return fileName.ends_with('.') || fileName.ends_with(' ')
           || (isPort ? isAnyOf(device.substr(0, 3), {"com", "lpt"}) : isAnyOf(device, {"con", "prn", "aux", "nul"}))
           || std::ranges::any_of(fileName, [](char letter) { return isForbidden[quint8(letter)]; });
}

bool isWorkingFile(std::string_view extension)
{
    return isAnyOf(extension, {"psd", "psb", "kra", "xcf", "svg", "aseprite", "ase", "blend", "xlsx", "ods"});
}

QString mistypedPlatform(const QString &tag, const Platforms &platforms)
{
    for (const QString &platform : platforms.names().sliced(1)) {
        // Two-letter tags are mostly languages, and any two of them are alike.
        const int slips = platform.size() >= 8 ? 2 : 1;
        if (tag.size() >= 3 && editDistance(tag, platform) <= slips)
            return platform;
    }
    return {};
}

} // namespace kiln
