#include "core/build/scan/merge_leftovers.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <bit>

namespace kiln {

std::set<std::string> findMergeLeftovers(std::span<const std::string_view> names)
{
    static constexpr std::array<std::string_view, 4> roles{"BACKUP", "BASE", "LOCAL", "REMOTE"};
    static const QRegularExpression form(uR"(^(.+)_(BACKUP|BASE|LOCAL|REMOTE)_([1-9]\d{0,7})(\.[^.]*|)$)"_s);
    const auto exists = [&](const QString &name) { return std::ranges::binary_search(names, name.toStdString()); };
    std::set<std::string> leftovers;
    for (const std::string_view name : names) {
        if (std::ranges::none_of(roles, [&](std::string_view role) { return name.find(role) != name.npos; }))
            continue;
        const auto match = form.match(toQString(name));
        if (!match.hasMatch())
            continue;
        const QString stem = match.captured(1), number = match.captured(3), extension = match.captured(4);
        const auto hasCopy = [&](std::string_view role) {
            return exists(stem + u'_' + toQString(role) + u'_' + number + extension);
        };
        // The number is a process's id. A small one counts variations, and a power of two is a resolution.
        const bool isProcessId = number.size() >= 3 && !std::has_single_bit(number.toUInt());
        const auto copies = std::ranges::count_if(roles, hasCopy);
        if (copies > 2 || (isProcessId && (copies > 1 || exists(stem + extension))))
            leftovers.emplace(name);
    }
    return leftovers;
}

} // namespace kiln
