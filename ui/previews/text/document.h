#pragma once

#include "ui/previews/content/reading.h"

namespace kiln::previews {

/// The beginning of a text: as much as five views lay out without a pause.
struct Document : Content
{
    static constexpr qsizetype maxLines = 2000;
    static constexpr qsizetype maxLineLength = 1000;
    static constexpr qsizetype maxLength = 100'000;

    Document() : Content(Kind::Text) {}

    QString text;
};

/// The chosen one of the request's files. SPIR-V is disassembled, JSON indented, and a string table listed.
[[nodiscard]] Result<Document> loadDocument(Reading &reading);

} // namespace kiln::previews
