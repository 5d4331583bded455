#pragma once

#include "core/formats/image/containers/texture_file.h"
#include "core/formats/image/texture_codec.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/test_project.h"

#include <QBuffer>

namespace kiln::test {

inline QByteArray savedByQt(const QImage &image, const char *format = "png", int quality = -1)
{
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data();
}

/// A project whose textures are rgba8 unless their settings say otherwise.
class TextureProject : public TestProject
{
public:
    explicit TextureProject(const QStringList &platforms = {}) : TestProject(platforms)
    {
        write("defaults.kiln", "{texture: {format: 'rgba8'}}");
    }

    void add(const QString &name, const QImage &image, const QByteArray &settings = {}) const
    {
        write(name + ".png", savedByQt(image));
        if (!settings.isEmpty())
            write(name + ".png.kiln", "{texture: {" + settings + "}}");
    }

    [[nodiscard]] Texture texture(const QString &name, const QString &platform = "generic") const
    {
        return *readTexture(output(name, {}, platform));
    }

    [[nodiscard]] QJsonObject facts(const QString &name, const QString &platform = "generic") const
    {
        return status(name, platform)["facts"].toObject();
    }

    /// A negative level counts from the end.
    [[nodiscard]] QImage level(const QString &name, int level = 0) const
    {
        const Texture built = texture(name);
        return *decodeLevel(built, level < 0 ? int(built.levels.size()) + level : level);
    }
};

/// A project with no settings.
class PlainProject : public TextureProject
{
public:
    explicit PlainProject(const QStringList &platforms = {}) : TextureProject(platforms) { remove("defaults.kiln"); }

    /// Each as "format", with " sRGB" if it is flagged so.
    [[nodiscard]] QStringList formatsOf(const QStringList &names, const QString &platform = "generic") const
    {
        QStringList formats;
        for (const QString &name : names) {
            const Texture built = texture(name, platform);
            formats << built.format.name + (built.srgb ? u" sRGB"_s : QString());
        }
        return formats;
    }
};

} // namespace kiln::test
