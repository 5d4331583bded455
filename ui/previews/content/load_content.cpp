#include "ui/previews/content/load_content.h"

#include "core/formats/image/image_reader.h"
#include "core/sources/uses/draft.h"
#include "ui/previews/map/map_canvas.h"
#include "ui/previews/picture/flip_book.h"
#include "ui/previews/picture/font_sample.h"
#include "ui/previews/scene/scene.h"
#include "ui/previews/sound/waveform.h"
#include "ui/previews/text/document.h"

#include <QTemporaryDir>

namespace kiln::previews {
namespace {

template <typename T>
ContentPtr shared(Result<T> content)
{
    if (!content)
        return std::make_shared<Notice>(content.error().message);
    return std::make_shared<T>(std::move(*content));
}

QStringList filesOfKind(QStringList files, FileKind kind)
{
    files.removeIf([kind](const QString &file) { return kindOfFile(file) != kind; });
    return files;
}

bool isEntityTree(Reading &reading, const QString &file)
{
    constexpr qint64 headerBytes = 64;
    const auto start = reading.readStart(file, headerBytes);
    return start && start->contains("\"kiln-entities\"");
}

/// Nothing if the files hold neither a level nor a model.
std::optional<Result<Scene>> loadScene(Reading &reading, const QStringList &files)
{
    const QString json = filesOfKind(files, FileKind::Json).value(0);
    const QString model = filesOfKind(files, FileKind::Model).value(0);
    if (!json.isEmpty() && isEntityTree(reading, json))
        return loadLevel(reading, json, model);
    return model.isEmpty() ? std::nullopt : std::optional(loadModel(reading, model));
}

Result<Scene> loadDraft(Reading &reading)
{
    const ContentRequest &request = reading.request();
    const QTemporaryDir folder;
    reading.track(request.files.first());
    const auto draft = editing::draftSource(
        *request.snapshot->index, request.drafted, folder.path(), [&](const QString &file) { reading.track(file); },
        [&] { return !reading.proceed(); });
    if (!draft || draft->hasWarnings)
        reading.noteMissing();
    KILN_TRY(draft);
    auto scene = loadScene(reading, draft->files).value_or(makeError(Tr::tr("Its processor wrote no file.")));
    reading.forgetFilesIn(folder.path());
    if (scene)
        scene->format = QFileInfo(request.drafted).suffix().toUpper();
    return scene;
}

/// As the map or the sheet that comes with them puts them together, if one does.
Result<Picture> loadDescribedImages(Reading &reading, const QStringList &images, const QString &json)
{
    const auto bytes = json.isEmpty() ? QByteArray() : reading.read(json);
    KILN_TRY(bytes);
    const QJsonObject document = QJsonDocument::fromJson(*bytes).object();
    if (document.contains("tilesets"))
        return drawTiledMap(reading, document);
    if (document.contains("defs"))
        return drawLdtkLevel(reading, document);
    return document["textures"].isArray() ? loadAtlas(reading, images, document) : loadPages(reading, images);
}

} // namespace

FileKind kindOfFile(const QString &file)
{
    static const std::array<std::pair<FileKind, QStringList>, 6> kinds{{
        {FileKind::Image, imageExtensions() + QStringList{"ktx2", "dds", "texture", "aseprite", "ase"}},
        {FileKind::Typeface, {"ttf", "otf", "ttc"}},
        {FileKind::BitmapFont, {"fnt"}},
        {FileKind::Sound, {"wav", "aif", "aiff", "aifc", "flac", "ogg", "oga", "opus", "mp3"}},
        {FileKind::Model, {"glb", "gltf"}},
        {FileKind::Json, {"json"}},
    }};
    const QString extension = file.section(u'.', -1).toLower();
    for (const auto &[kind, extensions] : kinds) {
        if (extensions.contains(extension))
            return kind;
    }
    return FileKind::Other;
}

ContentPtr loadContent(Reading &reading)
{
    if (!reading.request().drafted.isEmpty())
        return shared(loadDraft(reading));
    const QStringList &files = reading.request().files;
    if (files.isEmpty())
        return std::make_shared<Notice>(Tr::tr("Its processor wrote no file."));
    const auto first = [&](FileKind kind) { return filesOfKind(files, kind).value(0); };
    const QStringList images = filesOfKind(files, FileKind::Image);
    const QString json = first(FileKind::Json);

    if (auto scene = loadScene(reading, files))
        return shared(std::move(*scene));
    if (const QString sound = first(FileKind::Sound); !sound.isEmpty())
        return shared(loadWaveform(reading, sound, json));
    if (const QString typeface = first(FileKind::Typeface); !typeface.isEmpty())
        return shared(loadTypeface(reading, typeface));
    if (images.isEmpty())
        return shared(loadDocument(reading));
    if (const QString font = first(FileKind::BitmapFont); !font.isEmpty())
        return shared(loadBitmapFont(reading, font));
    if (imageFormatOfExtension(images.first().section(u'.', -1)) == ImageFormat::Aseprite)
        return shared(loadSprite(reading, images.first()));
    return shared(loadDescribedImages(reading, images, json));
}

} // namespace kiln::previews
