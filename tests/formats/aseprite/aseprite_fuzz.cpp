#include "core/formats/aseprite/layer_choice.h"
#include "core/formats/aseprite/painter.h"
#include "core/formats/aseprite/reader.h"

using namespace kiln::aseprite;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const auto document = readDocument(QByteArrayView(data, qsizetype(size)));
    // Large canvases are allowed, and would only slow the search.
    if (!document || qint64(document->size.width()) * document->size.height() > 1 << 18)
        return 0;
    Painter painter(*document, *chooseLayers(*document, {"*", "!a?"}));
    for (int frame = 0; frame < std::min<int>(4, int(document->frames.size())); ++frame)
        (void)painter.paint(frame);
    for (const Tag &tag : document->tags) {
        for (const int frame : playingLength(tag) < 1000 ? playingOrder(tag) : std::vector<int>())
            (void)document->frames.at(size_t(frame));
    }
    return 0;
}
