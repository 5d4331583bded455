#pragma once

#include "core/base/json_reader.h"

namespace kiln {

/// Text in a file, or in a setting, that names other files. See Processor::findNames().
struct Name
{
    /// How it is spelled, which tells a move what other spellings to try.
    enum class Form {
        Path,
        Pattern,   ///< A glob, a folder or a file, which may stand for many files.
        Ending,    ///< The end of a path, with no extension, as map editors write.
        Reference, ///< `[Package:]name[.tag…][.type]`. The linker follows it, and not the processor.
    };

    /// What becomes of the files.
    enum class Role {
        Reads,
        Includes, ///< It is read, and the names in it count too.
        Packs,    ///< They become parts of the result.
        Refers,   ///< The game looks it up.
        Mentions, ///< It may be a name only by chance, so Kiln guesses at its file.
        Excludes, ///< They are taken away from what the file's other names pack.
        Searches, ///< Other names are looked for among them.
    };

    /// What it must be escaped for.
    enum class Syntax {
        Plain,
        Json,
        Xml,
        UriInJson,
        UriInXml,
        Word, ///< It needs quotes to hold a space, and has none.
        Line, ///< It is a line of a list.
    };

    QString text;      ///< With its escapes undone.
    Position position; ///< Of its first letter, after any quote. With none, a move cannot rewrite it.
    Form form = Form::Path;
    Role role = Role::Reads;
    Syntax syntax = Syntax::Plain;
    QString impliedType; ///< For a reference.
    int variety = 0;     ///< The processor's own, for follow() to tell one kind of name from another.
    QString setting;     ///< The setting that holds it, if one does.
};

using Names = QList<Name>;

/// The place of the first letter of quoted text that begins at `quote`.
[[nodiscard]] inline Position afterQuote(Position quote)
{
    return {quote.line, quote.column + 1};
}

/// `model`, with the text and the place of a JSON string.
[[nodiscard]] inline Name nameInJson(const JsonNode &node, Name model = {})
{
    model.text = node.scalar.toString();
    model.position = afterQuote(node.position);
    model.syntax = Name::Syntax::Json;
    return model;
}

} // namespace kiln
