#pragma once

#include <QString>

namespace kiln {

enum class State : quint8 { Built, New, Stale, Failed, Unhandled };

/// What becomes of a file.
enum class Role : quint8 {
    Shipped, ///< A resource of its own.
    Packed,  ///< Inside an atlas, a model or another resource.
    Used,    ///< Read by a build.
    Working, ///< A source whose export ships.
    Ignored, ///< Left out on purpose.
    Unknown,
};

/// The untranslated words that the command line and JSON use.
[[nodiscard]] QString stateName(State state);
[[nodiscard]] QString roleName(Role role);

} // namespace kiln
