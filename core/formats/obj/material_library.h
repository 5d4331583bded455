#pragma once

#include "core/formats/model/assembly/surface.h"

namespace kiln::obj {

struct MaterialLibrary
{
    std::vector<model::Surface> surfaces;
    QList<model::NamedFile> images; ///< Also those of maps that a Surface has no role for.
    Diagnostics warnings;
};

/// Reads an MTL file, and passes over what it does not know. Safe on any thread.
///
/// fast_obj's own reader is not used: it drops each map that has options, and tells no positions.
[[nodiscard]] MaterialLibrary readMaterialLibrary(QByteArrayView bytes);

} // namespace kiln::obj
