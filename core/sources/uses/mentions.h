#pragma once

#include "core/base/diagnostic.h"

namespace kiln::editing {

/// A place in a text file that may name another file. Finding these needs no build, and says where to write.
struct Mention
{
    /// How the format's reader looks for what the text names.
    enum class Kind {
        Path,          ///< From the file's folder; failing that, by its name anywhere.
        Pattern,       ///< An atlas's glob, folder or file.
        Exclusion,     ///< The same, for what the atlas leaves out.
        Tables,        ///< A font's glob, folder or file of string tables.
        MapTexture,    ///< The end of an image's path, with no extension.
        Model,         ///< A reference to a resource, by default a model.
        Value,         ///< A property or a setting: a reference, a path, or neither.
        IncludeFolder, ///< One of a shader's includePaths.
        Quotation,     ///< Quoted text in a format that Kiln does not know, and so never rewrites.
    };
    enum class Escapes { None, Json, Xml, Uri, MapWord, Line };

    Kind kind = Kind::Path;
    Escapes escapes = Escapes::None;
    QString text; ///< With its escapes undone.
    qsizetype begin = 0;
    qsizetype length = 0;
    Position position;

    /// Other text as it must be written in this place, if it can be.
    [[nodiscard]] std::optional<QString> escaped(const QString &other) const;
};

/// Whether Kiln knows where files of this kind name others.
[[nodiscard]] bool isKnownFormat(const QString &path);
/// In the order of the text, and never overlapping.
[[nodiscard]] QList<Mention> findMentions(const QString &path, const QString &text);

} // namespace kiln::editing
