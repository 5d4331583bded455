#include "ui/models/totals.h"

#include "ui/models/state_look.h"

#include <QLocale>

#include <numeric>

namespace kiln {

Totals Totals::of(const ResourceRow &row)
{
    Totals totals;
    (isAside(row) ? totals.aside : totals.states[size_t(row.state)]) = 1;
    // That nothing builds a file is its state, and no further warning.
    totals.warned = row.warnings > 0 && row.role != Role::Unknown;
    if (row.built) {
        totals.bytes = row.built->outputBytes;
        totals.durationMs = row.built->durationMs;
    }
    return totals;
}

int Totals::count() const
{
    return std::accumulate(states.begin(), states.end(), aside);
}

State Totals::state() const
{
    const auto present = std::ranges::find_if(statesByUrgency, [this](State state) { return count(state) > 0; });
    return present == statesByUrgency.end() ? State::Unhandled : *present;
}

QString Totals::summary() const
{
    QStringList parts;
    for (const State state : statesByUrgency) {
        if (count(state) > 0)
            parts.append(countOfState(state, count(state)));
    }
    if (warned > 0)
        parts.append(Tr::tr("%L1 with warnings").arg(warned));
    return parts.join(u" · "_s);
}

Totals &Totals::operator+=(const Totals &other)
{
    std::ranges::transform(states, other.states, states.begin(), std::plus());
    aside += other.aside;
    warned += other.warned;
    bytes += other.bytes;
    durationMs += other.durationMs;
    return *this;
}

Totals &Totals::operator-=(const Totals &other)
{
    std::ranges::transform(states, other.states, states.begin(), std::minus());
    aside -= other.aside;
    warned -= other.warned;
    bytes -= other.bytes;
    durationMs -= other.durationMs;
    return *this;
}

QString countOfState(State state, int count)
{
    const QString number = QLocale().toString(count);
    switch (state) {
    case State::Built:
        return Tr::tr("%1 built").arg(number);
    case State::New:
        return Tr::tr("%1 new").arg(number);
    case State::Stale:
        return Tr::tr("%1 stale").arg(number);
    case State::Failed:
        return Tr::tr("%1 failed").arg(number);
    case State::Unhandled:
        return Tr::tr("%1 unhandled").arg(number);
    }
    Q_UNREACHABLE_RETURN({});
}

QString formatDuration(qint64 milliseconds)
{
    if (milliseconds < 1)
        return Tr::tr("< 1 ms");
    if (milliseconds < 1000)
        return Tr::tr("%1 ms").arg(milliseconds);
    if (milliseconds < 60'000)
        return Tr::tr("%1 s").arg(QLocale().toString(double(milliseconds) / 1000, 'f', 1));
    return Tr::tr("%1 min %2 s").arg(milliseconds / 60'000).arg(milliseconds / 1000 % 60);
}

} // namespace kiln
