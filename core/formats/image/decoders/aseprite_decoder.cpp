#include "core/formats/aseprite/painter.h"
#include "core/formats/aseprite/reader.h"
#include "core/formats/image/decoders/decoders.h"

#include <QIODevice>

// As a picture, a sprite is its first frame.
namespace kiln::decoders {

QSize asepriteSize(QIODevice &device)
{
    return aseprite::canvasSize(device.peek(256));
}

Result<QImage> decodeAseprite(QByteArrayView bytes)
{
    const auto document = aseprite::readDocument(bytes);
    KILN_TRY(document);
    return aseprite::Painter(*document).paint(0);
}

} // namespace kiln::decoders
