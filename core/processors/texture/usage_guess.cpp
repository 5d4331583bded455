#include "core/processors/texture/usage_guess.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace kiln {
namespace {

/// `Wall_NormalGL-2K.ps3.png` has the words wall, normal, gl and 2k.
QStringList wordsOf(const QString &path)
{
    static const QRegularExpression boundary(u"[_\\- ]+|(?<=[a-z])(?=[A-Z])"_s);
    return path.section(u'/', -1)
        .section(u'.', 0, 0)
        .replace(boundary, u" "_s)
        .toLower()
        .split(u' ', Qt::SkipEmptyParts);
}

} // namespace

std::optional<ImageUsage> usageOfName(const QString &path)
{
    static const QRegularExpression qualifier(
        u"^(\\d+k?|\\d+x\\d+|v\\d+|gl|ogl|dx|opengl|open|directx|map|tex|texture)$"_s);
    static const QRegularExpression normal(u"^(n|nm|nor|norm|nrm|nml|ddn|normals?|normalmap|normalgl|normaldx)\\d*$"_s);
    static const QRegularExpression data(
        u"^(orm|arm|rma|mra|mrao|mr|ao|occlusion|rough|roughness|metallic|metalness|metallicroughness|gloss|"
        "glossiness|smoothness|height|heightmap|disp|displacement|bump|mask|opacity|data|sdf)\\d*$"_s);
    static const QRegularExpression interface(
        u"\\b(button|btn|icon|cursor|checkbox|arrow|letter|key)\\d* (n|normal)$"_s);

    QStringList words = wordsOf(path);
    while (words.size() > 1 && qualifier.match(words.last()).hasMatch())
        words.removeLast();
    // On its own, a short word is more likely a letter of an alphabet or a limb.
    if (words.isEmpty() || (words.size() == 1 && QStringList{"n", "arm", "mr", "mask"}.contains(words.last())))
        return std::nullopt;
    // "Normal" is also a state of a button, and N a point of the compass.
    if (words.size() > 1 && interface.match(words.join(u' ')).hasMatch())
        return std::nullopt;
    if (normal.match(words.last()).hasMatch())
        return ImageUsage::Normal;
    if (data.match(words.last()).hasMatch())
        return ImageUsage::Data;
    return std::nullopt;
}

} // namespace kiln
