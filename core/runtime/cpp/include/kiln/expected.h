#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace kiln::runtime {

/// Why something failed, in English, for the game's log.
struct Error
{
    std::string message;

    /// This error, with the file or the part that it concerns in front.
    [[nodiscard]] Error in(const std::string &place) const { return {place + ": " + message}; }
};

/// A value, or the error that says why there is none. The runtime reports no failure by exception.
template <typename T>
class [[nodiscard]] Expected
{
public:
    Expected(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Expected(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    [[nodiscard]] const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// Success (`return {};`), or the error.
template <>
class [[nodiscard]] Expected<void>
{
public:
    Expected() = default;
    Expected(Error error) : m_error(std::move(error)) {}

    explicit operator bool() const { return !m_error; }
    [[nodiscard]] const Error &error() const { return m_error.value(); }

private:
    std::optional<Error> m_error;
};

} // namespace kiln::runtime

/// Returns from the calling function with the error of `expected`, if it has one.
#define KILN_RUNTIME_TRY(expected)                                                                                     \
    do {                                                                                                               \
        if (const auto &kilnTried = (expected); !kilnTried)                                                            \
            return kilnTried.error();                                                                                  \
    } while (false)
