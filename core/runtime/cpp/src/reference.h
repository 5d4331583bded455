#pragma once

#include <kiln/resource.h>

#include <optional>

namespace kiln::runtime {

[[nodiscard]] bool equalIgnoringCase(std::string_view a, std::string_view b);

/// What follows `Package:` in a reference, if it begins so.
[[nodiscard]] std::optional<std::string_view> withinPackage(std::string_view reference, std::string_view package);

/// `name[.tag…][.type]`, as Kiln's outputs hold it.
class Reference
{
public:
    explicit Reference(std::string_view text);

    [[nodiscard]] const std::string &name() const { return m_name; }
    /// Whether a resource of that name has the tags and the type.
    [[nodiscard]] bool means(const Resource &resource) const;

private:
    std::string m_name;
    std::vector<std::string_view> m_words; ///< Views into the text.
};

} // namespace kiln::runtime
