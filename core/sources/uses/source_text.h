#pragma once

#include "core/base/result.h"

#include <QStringConverter>

namespace kiln::editing {

/// The text in a source, read so that it can be written back with no other byte changed: the encoding,
/// the byte-order mark and the line ends stay. For a GLB it is the JSON chunk.
class SourceText
{
public:
    /// Nothing if the file is binary, unreadable, or has more than `maxBytes` of text.
    [[nodiscard]] static std::optional<SourceText> read(const QString &file, qint64 maxBytes);

    [[nodiscard]] const QString &text() const { return m_text; }
    /// What the file becomes with other text. `bytes` is all that it holds now.
    [[nodiscard]] Result<QByteArray> replacedIn(const QByteArray &bytes, const QString &text) const;

private:
    [[nodiscard]] QByteArray encoded(const QString &text) const;

    QString m_text;
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_isGlb = false;
};

} // namespace kiln::editing
