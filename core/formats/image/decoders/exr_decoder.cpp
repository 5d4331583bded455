#include "core/formats/image/decoders/decoders.h"

namespace kiln::decoders {
namespace {

/// The plug-in gives a black picture for a file whose channels all belong to named layers.
bool hasPlainColorChannel(QByteArrayView bytes)
{
    constexpr QByteArrayView attribute("channels\0chlist\0", 16);
    constexpr qsizetype lengthSize = 4, descriptionSize = 16;
    const qsizetype start = bytes.indexOf(attribute);
    for (qsizetype name = start + attribute.size() + lengthSize; start >= 0 && name < bytes.size();) {
        const qsizetype end = bytes.indexOf('\0', name);
        if (end <= name)
            break;
        if (end == name + 1 && QByteArrayView("RGBY").contains(bytes[name]))
            return true;
        name = end + 1 + descriptionSize;
    }
    return false;
}

} // namespace

QSize exrSize(QIODevice &device)
{
    return pluginSize(device, "exr");
}

Result<QImage> decodeExr(QByteArrayView bytes)
{
    if (!hasPlainColorChannel(bytes))
        return makeError(Tr::tr("it has no R, G, B or Y channel outside its named layers"));
    return decodeWithPlugin(bytes, "exr");
}

} // namespace kiln::decoders
