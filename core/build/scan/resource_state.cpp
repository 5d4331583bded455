#include "core/build/scan/resource_state.h"

namespace kiln {

QString stateName(State state)
{
    static constexpr const char *names[] = {"built", "new", "stale", "failed", "unhandled"};
    return QString::fromLatin1(names[int(state)]);
}

QString roleName(Role role)
{
    static constexpr const char *names[] = {"shipped", "packed", "used", "working", "ignored", "unknown"};
    return QString::fromLatin1(names[int(role)]);
}

} // namespace kiln
