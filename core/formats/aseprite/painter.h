#pragma once

#include "core/base/result.h"
#include "core/formats/aseprite/document.h"

#include <QImage>

namespace kiln::aseprite {

/// Flattens a document's frames as Aseprite exports them. The document must outlive it. Use it from one thread.
class Painter
{
public:
    /// Draws the visible layers.
    explicit Painter(const Document &document);
    /// `shown` says for each layer that is no group whether to draw it.
    Painter(const Document &document, std::vector<bool> shown);

    /// In Format_RGBA8888. An error is only the cause.
    [[nodiscard]] Result<QImage> paint(int frame);

private:
    Result<QImage> paintGroup(int group, const Frame &frame);
    Result<void> paintLayer(QImage &canvas, int index, const Frame &frame);
    Result<void> paintPixels(QImage &canvas, const Layer &layer, const Cel &cel, const Palette &palette) const;
    Result<void> paintTiles(QImage &canvas, const Layer &layer, const Cel &cel, const Palette &palette);
    [[nodiscard]] Pixel colorOf(const char *stored, const Layer &layer, const Palette &palette) const;

    const Document &m_document;
    std::vector<bool> m_shown;
    std::map<int, std::vector<int>> m_stacks; ///< The layers drawn together, by their group; -1 for the sprite.
    std::map<quint32, QByteArray> m_tiles;
};

/// Each layer's own flag, and those of its groups.
[[nodiscard]] std::vector<bool> visibleLayers(const Document &document);

} // namespace kiln::aseprite
