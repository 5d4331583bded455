#include "core/formats/aseprite/layer_choice.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace kiln::aseprite {

Result<std::vector<bool>> chooseLayers(const Document &document, const QStringList &patterns)
{
    const std::vector<Layer> &layers = document.layers;
    QStringList paths;
    for (const Layer &layer : layers)
        paths.append(layer.parent < 0 ? layer.name : paths[layer.parent] + u'/' + layer.name);

    std::vector<bool> shown(layers.size()), hidden(layers.size());
    bool showsVisible = true;
    for (const QString &pattern : patterns) {
        const bool hides = pattern.startsWith(u'!');
        const QString name = pattern.sliced(hides).trimmed();
        const auto wildcard =
            QRegularExpression::fromWildcard(name, Qt::CaseInsensitive, QRegularExpression::NonPathWildcardConversion);
        const auto matches = [&](const QString &text) {
            return text == name || (wildcard.isValid() && text.contains(wildcard));
        };
        bool isFound = false;
        for (int index = 0; index < paths.size(); ++index) {
            if (matches(layers[index].name) || matches(paths[index]))
                isFound = (hides ? hidden : shown)[index] = true;
        }
        if (!hides && !isFound && !name.contains(u'*')) {
            const QString hint = didYouMean(name, paths);
            return makeError(Tr::tr("The setting \"layers\" names \"%1\", but there is no such layer.").arg(name)
                             + (hint.isEmpty() ? u' ' + Tr::tr("It has: %1.").arg(paths.join(u", ")) : hint));
        }
        showsVisible &= hides;
    }

    for (size_t index = 0; index < layers.size(); ++index) {
        const int parent = layers[index].parent;
        const bool isInherited = layers[index].isVisible && (parent < 0 ? showsVisible : bool(shown[parent]));
        hidden[index] = hidden[index] || (parent >= 0 && hidden[parent]);
        shown[index] = (shown[index] || isInherited) && !hidden[index];
    }
    return shown;
}

} // namespace kiln::aseprite
