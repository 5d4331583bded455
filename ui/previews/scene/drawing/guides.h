#pragma once

#include "ui/previews/scene/drawing/staging.h"

class QPainter;

namespace kiln::previews {

/// What lies over a frame of the shot's size: the selected node's box and, with the grid, the dimensions.
/// GUI thread only.
void paintGuides(QPainter &painter, const Scene &scene, const Shot &shot, const Bounds &selected);

} // namespace kiln::previews
