#pragma once

#include <kiln/expected.h>

#include <span>
#include <string_view>
#include <vector>

namespace kiln::runtime {

/// A parsed JSON value: an entity's properties, an atlas sheet, a string table.
/// Asking for what is not there gives null, an empty range or the fallback. Safe to read on any thread.
class Json
{
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    static constexpr int maxDepth = 128;

    /// Strict JSON, whatever the locale.
    [[nodiscard]] static Expected<Json> parse(std::string_view text);

    [[nodiscard]] bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }
    [[nodiscard]] bool isBool() const { return std::holds_alternative<bool>(m_value); }
    [[nodiscard]] bool isNumber() const { return std::holds_alternative<double>(m_value); }
    [[nodiscard]] bool isString() const { return std::holds_alternative<std::string>(m_value); }
    [[nodiscard]] bool isArray() const { return std::holds_alternative<Array>(m_value); }
    [[nodiscard]] bool isObject() const { return std::holds_alternative<Object>(m_value); }

    [[nodiscard]] bool toBool(bool fallback = false) const;
    [[nodiscard]] double toNumber(double fallback = 0) const;
    [[nodiscard]] std::string_view toString(std::string_view fallback = {}) const;
    [[nodiscard]] std::span<const Json> items() const;
    /// In the file's order.
    [[nodiscard]] std::span<const Member> members() const;
    /// Searches members() in order.
    [[nodiscard]] const Json &operator[](std::string_view key) const;

private:
    class Parser;

    std::variant<std::monostate, bool, double, std::string, Array, Object> m_value;
};

struct Json::Member
{
    std::string key;
    Json value;
};

} // namespace kiln::runtime
