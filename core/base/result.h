#pragma once

#include "core/base/diagnostic.h"

#include <optional>
#include <type_traits>
#include <variant>

namespace kiln {

/// A value, or the diagnostic that says why there is none.
template <typename T>
class [[nodiscard]] Result
{
public:
    template <typename From = T>
        requires std::is_convertible_v<From &&, T>
    Result(From &&value) : m_state(std::in_place_index<0>, std::forward<From>(value))
    {}
    Result(Diagnostic error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }
    [[nodiscard]] const Diagnostic &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Diagnostic> m_state;
};

/// Success (`return {};`), or the diagnostic that says what went wrong.
template <>
class [[nodiscard]] Result<void>
{
public:
    Result() = default;
    Result(Diagnostic error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    [[nodiscard]] const Diagnostic &error() const { return m_error.value(); }

private:
    std::optional<Diagnostic> m_error;
};

} // namespace kiln

/// Returns from the calling function with the error of `result`, if it has one.
#define KILN_TRY(result)                                                                                               \
    do {                                                                                                               \
        if (const auto &kilnTried = (result); !kilnTried)                                                              \
            return kilnTried.error();                                                                                  \
    } while (false)
