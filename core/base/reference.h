#pragma once

#include "core/base/diagnostic.h"

namespace kiln {

/// A resource that a game will look up at run time.
struct Reference
{
    QString text;                        ///< `[Package:]name[.tag…][.type]`
    QString impliedType;                 ///< The type meant when the text gives none; empty for any.
    Severity severity = Severity::Error; ///< How bad it is if no resource matches.
    QString file;                        ///< Where it was typed; by default the source.
    Position position;

    bool operator==(const Reference &) const = default;
};

} // namespace kiln
