#pragma once

#include <QString>

#include <optional>

namespace kiln {

struct ConvertedText
{
    QString text; ///< With U+FFFD for bytes that are not valid.
    bool hasError = false;
};

/// For the encodings that Qt lacks where it is built without ICU. Nothing if the system does not know the name either.
[[nodiscard]] std::optional<ConvertedText> convertBySystem(QByteArrayView bytes, const QString &encoding);

} // namespace kiln
