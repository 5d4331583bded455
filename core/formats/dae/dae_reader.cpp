#include "core/formats/dae/dae_reader.h"

#include "core/formats/dae/conversion.h"

#include <QXmlStreamReader>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

namespace kiln::dae {

Result<Imported> readDae(const QByteArray &bytes, const IsNormalMap &isNormalMap)
{
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene *scene = importer.ReadFileFromMemory(bytes.constData(), size_t(bytes.size()),
                                                       aiProcess_Triangulate | aiProcess_SortByPType, "dae");
    if (!scene && bytes.contains("<morph"))
        return makeError(
            Tr::tr("Assimp cannot read the morph targets of a DAE file. Export the model as glTF or FBX."));
    if (!scene || !scene->mRootNode) {
        return makeError(Tr::tr("It cannot be read as a model (%1). Copy or export it again.")
                             .arg(QString::fromUtf8(importer.GetErrorString()).simplified()));
    }

    Conversion conversion{.scene = *scene};
    convertMaterials(conversion, isNormalMap);
    convertNodes(conversion);
    KILN_TRY(convertMeshes(conversion));
    convertAnimations(conversion);
    return Imported{std::move(conversion.model), conversion.warnings};
}

QList<NamedFile> namedImages(const QByteArray &bytes)
{
    QString text = decodeText(bytes).text;
    // Most of a file is its meshes, which usually come later.
    text.truncate(text.lastIndexOf("</image>"));
    QList<NamedFile> images;
    int line = 1;
    qsizetype counted = 0;
    qsizetype start = -1;
    bool isInImage = false;
    for (QXmlStreamReader xml(text); !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && !xml.isWhitespace() && start >= 0) {
            start += xml.isCDATA() ? QStringView(text).sliced(start).indexOf(u"<![CDATA[") + 9 : 0;
            while (start < text.size() && text[start].isSpace())
                ++start;
            line += int(QStringView(text).first(start).sliced(std::exchange(counted, start)).count(u'\n'));
            images.append({xml.text().trimmed().toString(), {line, int(start - text.lastIndexOf(u'\n', start - 1))}});
            start = -1;
        } else if (xml.isStartElement() || xml.isEndElement()) {
            isInImage = xml.name() == u"image" ? xml.isStartElement() : isInImage;
            const bool holdsUri = xml.isStartElement() && (xml.name() == u"init_from" || xml.name() == u"ref");
            start = isInImage && holdsUri ? xml.characterOffset() : -1;
        }
    }
    return images;
}

} // namespace kiln::dae
