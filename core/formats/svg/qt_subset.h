#pragma once

#include <QString>

namespace kiln::svg {

/// The first thing in a document that Qt would leave out, or draw otherwise than librsvg. Empty if there is none.
[[nodiscard]] QString findUndrawnByQt(const QByteArray &document);

} // namespace kiln::svg
