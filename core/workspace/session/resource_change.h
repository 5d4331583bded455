#pragma once

#include "core/build/store/records.h"

namespace kiln {

/// A resource that a target folder gained, had replaced, or lost.
struct ResourceChange
{
    QString package;
    QString platform;
    QString type;
    TracePtr trace; ///< What is there now, or what was there last.
    bool isRemoved = false;
};

using ResourceChanges = QList<ResourceChange>;

} // namespace kiln
