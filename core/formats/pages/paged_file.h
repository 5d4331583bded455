#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace kiln {

/// A file that another tool packed, and that names the images it was packed into: a BMFont in any of its forms, a
/// Spine or libGDX atlas, or a sprite sheet in TexturePacker's JSON, Starling's XML or Cocos's property list.
/// Only the names are understood. All else is kept as it is. Safe on any thread.
class PagedFile
{
public:
    enum class Syntax { Line, Quoted, Word, Json, Xml, Binary };

    struct Link
    {
        QString name;      ///< With its escapes undone.
        Position position; ///< Of its first letter. A binary file has none.
        Syntax syntax = Syntax::Line;
        bool isSheet = false; ///< Another sheet of the same set, and no image.
        qsizetype begin = 0;  ///< In the text; for a binary font, those of all its names in the bytes.
        qsizetype end = 0;
    };

    /// As much of a file as mayBe() needs.
    static constexpr qsizetype headSize = 1024;

    /// Extensions are in lower case. Whether files that have this one can be paged at all.
    [[nodiscard]] static bool hasExtension(const QString &extension);
    /// Whether it is for nothing else, as `fnt` is and `json` is not.
    [[nodiscard]] static bool ownsExtension(const QString &extension);
    /// False if the first bytes show that there can be no links.
    [[nodiscard]] static bool mayBe(QByteArrayView head, const QString &extension);

    /// A file of any other kind has no links.
    PagedFile(const QByteArray &bytes, const QString &extension);

    [[nodiscard]] const QList<Link> &links() const { return m_links; }
    /// The file with a new name for each link. Text loses its byte-order mark, which engines trip over.
    [[nodiscard]] QByteArray withNames(const QStringList &names) const;

private:
    void readBinaryFont();
    void readTextFont();
    void readAtlas();
    void readJson();
    void readXml();
    void add(const QString &name, qsizetype begin, qsizetype end, Syntax syntax, bool isSheet = false);
    void placeLinks();

    QByteArray m_bytes;
    QString m_text;
    bool m_isUtf8 = true; ///< If not, each letter of the text stands for one byte.
    bool m_wasWide = false;
    QList<Link> m_links;
};

} // namespace kiln
