#include "core/processors/texture/usage_guess.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// `Wall_NormalGL-2K.ps3.png` gives "wall normal".
QString meaningfulWords(const QString &path)
{
    static const QRegularExpression boundary(u"[_\\- ]+|(?<=[a-z])(?=[A-Z])"_s);
    static const QRegularExpression qualifiers(
        u"( (\\d+k?|\\d+x\\d+|v\\d+|gl|ogl|dx|open|opengl|direct x|directx|map|tex|texture))*\\d* ?$"_s);
    return path.section(u'/', -1).section(u'.', 0, 0).replace(boundary, u" "_s).toLower().remove(qualifiers);
}

} // namespace

std::optional<ImageUsage> usageOfName(const QString &path, bool isOpaque)
{
    static const QRegularExpression normal(u" n$|(^| )(nm|nor|norm|nrm|nml|ddn|normals?|normal(map|gl|dx))$"_s);
    static const QRegularExpression data(
        u"(^| )(orm|rma|mra|mrao|ao|occlusion|roughness|metallic|metalness|metallicroughness|gloss|glossiness|"
        "smoothness|height|heightmap|disp|displacement|bump|opacity|sdf)$| (mr|rough|data)$"_s);
    // These are also things that sprites show: a limb, a disguise, the state of a button, a point of the compass.
    static const QRegularExpression dataIfOpaque(u" (arm|mask)$"_s);
    static const QRegularExpression control(u"(^| )(button|btn|icon|cursor|checkbox|arrow|letter|key)\\d* "_s);

    const QString words = meaningfulWords(path);
    if (words.contains(normal) && (isOpaque || !words.contains(control)))
        return ImageUsage::Normal;
    if (words.contains(data) || (isOpaque && words.contains(dataIfOpaque)))
        return ImageUsage::Data;
    return std::nullopt;
}

} // namespace kiln
