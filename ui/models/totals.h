#pragma once

#include "core/workspace/session/snapshot.h"

#include <array>

namespace kiln {

/// The states in the order in which they ask for attention.
inline constexpr std::array statesByUrgency{State::Failed, State::Stale, State::New, State::Built, State::Unhandled};

/// The sums over some resources.
struct Totals
{
    std::array<int, statesByUrgency.size()> states{};
    int aside = 0;    ///< See isAside(). They have no state.
    int warned = 0;   ///< Those with warnings.
    qint64 bytes = 0; ///< Of what is built.
    qint64 durationMs = 0;

    [[nodiscard]] static Totals of(const ResourceRow &row);

    [[nodiscard]] int count() const;
    [[nodiscard]] int count(State state) const { return states[size_t(state)]; }
    /// The most urgent one present.
    [[nodiscard]] State state() const;
    /// "2 failed · 40 built"
    [[nodiscard]] QString summary() const;

    Totals &operator+=(const Totals &other);
    Totals &operator-=(const Totals &other);
};

/// "2 failed"
[[nodiscard]] QString countOfState(State state, int count);
/// "12 ms", "1.5 s" or "2 min 5 s"
[[nodiscard]] QString formatDuration(qint64 milliseconds);

} // namespace kiln
