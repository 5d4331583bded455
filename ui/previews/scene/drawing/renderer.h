#pragma once

#include "ui/previews/scene/drawing/staging.h"

// Draws without a GPU: base colour, lit at the vertices. Safe on any thread.
namespace kiln::previews {

/// Clear where there is nothing.
[[nodiscard]] QImage renderStaging(const Staging &staging, const Scene &scene, const Shot &shot);

[[nodiscard]] inline QImage renderScene(const Scene &scene, const Shot &shot)
{
    return renderStaging(stageScene(scene, shot), scene, shot);
}

} // namespace kiln::previews
