#pragma once

#include <set>
#include <span>
#include <string>

namespace kiln {

/// Among one folder's sorted names, the copies that `git mergetool` makes, such as `hero_LOCAL_4711.png`. Artists
/// name files `rock_BASE_2048.png` too, so the name alone is not enough: the original or another copy is beside it.
[[nodiscard]] std::set<std::string> findMergeLeftovers(std::span<const std::string_view> names);

} // namespace kiln
