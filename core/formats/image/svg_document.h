#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace kiln {

/// What an SVG needs besides itself, found without drawing it. Safe on any thread.
struct SvgDocument
{
    /// An image, a style sheet or another SVG that it names.
    struct Link
    {
        QString path; ///< With its escapes undone, and no fragment.
        Position position;
        qsizetype start = 0; ///< Of the path as typed, in `source`.
        qsizetype length = 0;
        bool isStyleSheet = false;
    };

    /// An error is just the cause, in a few words.
    [[nodiscard]] static Result<SvgDocument> read(QByteArrayView bytes);

    QString source;
    QList<Link> links;
    QString text; ///< All that its text elements show.
    /// Each font-family that text may have, as a list from the first choice on.
    QList<std::pair<QStringList, Position>> fonts;
    Diagnostics warnings; ///< Of what will not be drawn.
};

} // namespace kiln
