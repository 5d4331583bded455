#pragma once

#include "core/base/result.h"

#include <QByteArrayView>

namespace kiln {

enum class LineEnds : quint8 { LineFeeds, AsSaved };

struct DecodedText
{
    QString text;         ///< Without the byte-order mark, and with U+FFFD for bytes that are not valid.
    QByteArray encoding;  ///< By the name that QStringEncoder takes.
    bool hasMark = false; ///< Whether a byte-order mark chose the encoding.
    /// A warning at the first bytes that are not valid, with the remedy and no file.
    std::optional<Diagnostic> warning;

    /// For text that is shipped or saved again, where a lost letter is an error.
    [[nodiscard]] Result<QString> exact() const;
    /// A parser's error or, if bytes on that line are not valid, the error that says so.
    [[nodiscard]] Diagnostic explain(const Diagnostic &error) const;
};

/// The one way from a file's bytes to text. A byte-order mark chooses the encoding, then the name that
/// the format has `declared`, and otherwise it is UTF-8. Nothing is guessed. Safe on any thread.
[[nodiscard]] DecodedText decodeText(QByteArrayView bytes, const QString &declared = {},
                                     LineEnds lineEnds = LineEnds::LineFeeds);

} // namespace kiln
