#include "core/sources/edits/overrides.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/sources/moves/destination.h"

namespace kiln::editing {
namespace {

const QStringList recordKeys{u"resource"_s, u"basedOn"_s};

QString settingsFileOf(const QString &file)
{
    return file + toQString(SettingsFile::suffix);
}

/// Of the content with Unix line ends if it is text, since version control changes those from machine to machine.
Result<QString> contentDigest(const QString &file)
{
    Hasher hasher;
    std::optional<bool> isText;
    KILN_TRY(streamFile(file.toStdString(), [&](QByteArrayView piece) {
        if (!isText)
            isText = !piece.contains('\0');
        if (*isText)
            hasher.add(piece.toByteArray().replace('\r', ""));
        else
            hasher.add(piece);
        return Result<void>();
    }));
    return hasher.finish().toString();
}

Result<FileStep> recordOrigin(const Catalog &catalog, const QString &file, const QString &origin)
{
    const auto digest = contentDigest(catalog.onDisk(origin));
    KILN_TRY(digest);
    const QString path = catalog.sidecarOf(file);
    auto config = ConfigText::read(catalog.project.root, path);
    KILN_TRY(config);
    const auto text = withMember(config->text, recordKeys, *digest);
    if (!text)
        return text.error().inFile(path);
    config->text = *text;
    return config->saving();
}

/// The file that an override replaces.
Result<QString> genericOf(const Catalog &catalog, const QString &file)
{
    KILN_TRY(requireSource(catalog, file));
    QStringList generics = catalog.variantsOf(file);
    generics.removeIf([&](const QString &other) { return catalog.platformsOf(other) != 0; });
    if (generics.isEmpty() || generics.contains(file))
        return makeError(Tr::tr("This is not an override: it replaces no generic file."), file);
    return std::ranges::min(generics, {},
                            [](const QString &other) { return isWorkingFile(extensionOf(other).toStdString()); });
}

QString recordedDigest(const QString &file)
{
    const auto root = readConfigFile(QFileInfo(file).path(), lastPartOf(settingsFileOf(file)));
    const JsonNode *node = root && *root ? &**root : nullptr;
    for (const QString &key : recordKeys)
        node = node ? node->find(key) : nullptr;
    return node ? node->toValue().toString() : QString();
}

/// A checkout or a copy writes both files within moments, in any order. A build in between rules that out.
bool wasSavedLater(const QString &generic, const QString &file, qint64 builtAt)
{
    constexpr qint64 copyingMs = 5000;
    const qint64 genericTime = QFileInfo(generic).lastModified().toMSecsSinceEpoch();
    const qint64 ownTime = QFileInfo(file).lastModified().toMSecsSinceEpoch();
    return genericTime > ownTime + copyingMs || (ownTime < builtAt && builtAt < genericTime);
}

} // namespace

Result<Edit> planOverride(const Catalog &catalog, const QString &generic, const QString &platform)
{
    KILN_TRY(requireSource(catalog, generic));
    if (!catalog.fileAt(generic) || catalog.platformsOf(generic) != 0)
        return makeError(Tr::tr("Only a generic file can have an override."), generic);
    if (extensionOf(generic).isEmpty())
        return makeError(Tr::tr("%1 has no extension, so it cannot be tagged. Give it one.").arg(lastPartOf(generic)));
    const QString file = QString(generic).insert(generic.lastIndexOf(u'.'), u'.' + platform);
    const QString name = lastPartOf(file);
    const PlatformMask tagged = catalog.platformsOf(file);
    if (tagged == 0)
        return makeError(Tr::tr("\"%1\" is not a platform that can have files of its own.").arg(platform));
    const QStringList variants = catalog.variantsOf(generic);
    const auto rival =
        std::ranges::find(variants, tagged, [&](const QString &other) { return catalog.platformsOf(other); });
    if (catalog.exists(file) || rival != variants.end())
        return makeError(Tr::tr("%1 exists already, and was left as it is.")
                             .arg(rival == variants.end() ? name : lastPartOf(*rival)));
    const auto record = recordOrigin(catalog, file, generic);
    KILN_TRY(record);
    return Edit{Tr::tr("Create %1").arg(name),
                Tr::tr("Made %1. Edit it to change only %2.").arg(name, platform),
                {{FileStep::Kind::Copy, file, generic}, *record}};
}

Result<Edit> planOverrideRemoval(const Catalog &catalog, const QString &file)
{
    KILN_TRY(genericOf(catalog, file));
    Edit edit{Tr::tr("Remove %1").arg(lastPartOf(file)),
              Tr::tr("Moved %1 to the trash.").arg(lastPartOf(file)),
              {{FileStep::Kind::Trash, file}}};
    if (const QString sidecar = catalog.sidecarOf(file); catalog.exists(sidecar))
        edit.steps.append({FileStep::Kind::Trash, sidecar});
    return edit;
}

Result<Edit> planOverrideCatchUp(const Catalog &catalog, const QString &file)
{
    const auto generic = genericOf(catalog, file);
    const auto record = generic ? recordOrigin(catalog, file, *generic) : generic.error();
    KILN_TRY(record);
    return Edit{Tr::tr("Mark %1 as Up to Date").arg(lastPartOf(file)),
                Tr::tr("Marked %1 as up to date.").arg(lastPartOf(file)),
                {*record}};
}

Drift driftOf(const QString &file, const QString &generic, qint64 builtAt)
{
    const QString recorded = recordedDigest(file);
    if (recorded.isEmpty())
        return wasSavedLater(generic, file, builtAt) ? Drift::SavedLater : Drift::None;
    const auto digest = contentDigest(generic);
    return digest && *digest != recorded ? Drift::Changed : Drift::None;
}

} // namespace kiln::editing
