#pragma once

#include <QString>

namespace kiln {

enum class State : quint8 { Built, New, Stale, Failed, Unhandled };

/// The untranslated word that the command line and JSON use.
[[nodiscard]] QString stateName(State state);

} // namespace kiln
