#pragma once

#include "core/formats/aseprite/blend.h"

#include <QRect>
#include <QString>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace kiln::aseprite {

/// A grid of pixels or of tile numbers, as it lies in the file.
struct StoredGrid
{
    QSize size;
    int bytesEach = 0;
    QByteArrayView bytes;
    bool isCompressed = true;

    [[nodiscard]] qint64 area() const { return qint64(size.width()) * size.height(); }
};

struct Layer
{
    enum class Kind { Image, Group, Tilemap };

    QString name;
    Kind kind = Kind::Image;
    int parent = -1; ///< Always an earlier layer.
    bool isVisible = true;
    bool isBackground = false;
    bool isReference = false; ///< A picture to trace, which is never exported.
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    quint32 tileset = 0;
};

/// Which bits of a tile's number mean what.
struct TileMasks
{
    quint32 id = 0;
    quint32 flipX = 0;
    quint32 flipY = 0;
    quint32 swapAxes = 0;
};

/// What one layer holds in one frame.
struct Cel
{
    QPoint position;
    int opacity = 255;
    int zIndex = 0;
    StoredGrid grid;
    TileMasks masks; ///< In a tilemap layer.
};

using Palette = std::array<Pixel, 256>;

struct Frame
{
    int milliseconds = 0;
    std::map<int, Cel> cels; ///< By layer.
    std::shared_ptr<const Palette> palette;
};

struct Tileset
{
    QSize tileSize;
    StoredGrid pixels; ///< The tiles, one below another.
    bool firstIsEmpty = true;
};

struct Tag
{
    QString name;
    int from = 0;
    int to = 0;
    bool startsBackwards = false;
    bool bounces = false;
    int passes = 0; ///< Zero for a loop without end.
};

struct SliceKey
{
    int frame = 0;               ///< It holds from this frame on.
    QRect bounds;                ///< Empty while the slice is hidden.
    std::optional<QRect> center; ///< This and the pivot count from the corner of the bounds.
    std::optional<QPoint> pivot;
};

struct Slice
{
    QString name;
    QString userText;
    std::vector<SliceKey> keys; ///< In the order of their frames.

    /// Null if it does not show in that frame.
    [[nodiscard]] const SliceKey *at(int frame) const;
};

/// A sprite, with its pixels still packed. It points into the file's bytes, which must outlive it.
struct Document
{
    QSize size;
    int bytesPerPixel = 4; ///< 4 for RGBA, 2 for grey with alpha, 1 for indexed.
    int transparentIndex = 0;
    bool composesGroups = false; ///< A group is drawn by itself first, and has a blend mode and an opacity.
    std::vector<Layer> layers;   ///< Bottom first, each group before what it holds.
    std::vector<Frame> frames;
    std::map<quint32, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// How many frames playingOrder() gives.
[[nodiscard]] qint64 playingLength(const Tag &tag);
/// The frames that a tag shows, with its repeats. One without end gives a single turn of its loop.
[[nodiscard]] std::vector<int> playingOrder(const Tag &tag);

} // namespace kiln::aseprite
