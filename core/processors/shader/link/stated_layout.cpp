#include "core/processors/shader/link/stated_layout.h"

#include <QRegularExpression>

namespace kiln::shader {
namespace {

/// The words of one declaration outside any function.
struct Declaration
{
    QSet<QByteArray> outer;      ///< Outside all brackets: its qualifiers, its type and the names that it declares.
    QSet<QByteArray> qualifiers; ///< In `layout(…)` and `[[…]]`.

    void addTo(StatedLayout &layout) const
    {
        if (qualifiers.contains("location"))
            (outer.contains("in") ? layout.inputs : layout.outputs) += outer;
        if (qualifiers.contains("binding"))
            layout.bindings += outer;
        else if (outer.contains("register"))
            layout.registers += outer;
    }
};

} // namespace

StatedLayout findStatedLayout(const QString &code, Language language)
{
    static const QRegularExpression tokenForm(uR"(#.*|\w+|[;{}()\[\]])"_s);
    StatedLayout layout;
    Declaration declaration;
    int braces = 0;
    int brackets = 0;
    bool isFunction = false;
    QChar previous;
    for (const QRegularExpressionMatch &match : tokenForm.globalMatch(code)) {
        const QChar first = match.capturedView().front();
        bool ends = false;
        if (first == u'#')
            continue;
        if (first == u'{') {
            isFunction = braces++ == 0 ? previous == u')' : isFunction;
        } else if (first == u'}') {
            // A cbuffer needs no semicolon.
            ends = --braces == 0 && (isFunction || language == Language::Hlsl);
        } else if (first == u'(' || first == u'[') {
            ++brackets;
        } else if (first == u')' || first == u']') {
            --brackets;
        } else if (first == u';') {
            ends = braces == 0;
        } else if (braces == 0) {
            (brackets == 0 ? declaration.outer : declaration.qualifiers).insert(match.capturedView().toLatin1());
        }

        if (ends && !(isFunction && language == Language::Glsl))
            declaration.addTo(layout);
        if (ends) {
            declaration = {};
            isFunction = false;
        }
        previous = first;
    }
    return layout;
}

} // namespace kiln::shader
