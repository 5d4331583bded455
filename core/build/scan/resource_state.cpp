#include "core/build/scan/resource_state.h"

namespace kiln {

QString stateName(State state)
{
    static constexpr const char *names[] = {"built", "new", "stale", "failed", "unhandled"};
    return QString::fromLatin1(names[int(state)]);
}

} // namespace kiln
