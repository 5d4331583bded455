#include "ui/models/state_look.h"

#include "core/base/tr.h"
#include "ui/style/icons.h"

#include <array>

namespace kiln {

QIcon stateIcon(State state)
{
    constexpr std::array names{"state-built", "state-new", "state-stale", "state-failed", "state-unhandled"};
    return themedIcon(names.at(size_t(state)), stateTone(state));
}

QString stateLabel(State state)
{
    switch (state) {
    case State::Built:
        return Tr::tr("Built");
    case State::New:
        return Tr::tr("New");
    case State::Stale:
        return Tr::tr("Stale");
    case State::Failed:
        return Tr::tr("Failed");
    case State::Unhandled:
        return Tr::tr("Unhandled");
    }
    Q_UNREACHABLE_RETURN({});
}

Tone stateTone(State state)
{
    constexpr std::array tones{Tone::Success, Tone::Info, Tone::Warning, Tone::Danger, Tone::Muted};
    return tones.at(size_t(state));
}

} // namespace kiln
