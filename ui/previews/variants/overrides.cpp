#include "ui/previews/variants/overrides.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/project/settings_file.h"

namespace kiln::previews {
namespace {

const QStringList recordKeys{u"resource"_s, u"basedOn"_s};

QString settingsFileOf(const QString &file)
{
    return file + toQString(SettingsFile::suffix);
}

QString nameOf(const QString &file)
{
    return QFileInfo(file).fileName();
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

Result<void> recordOrigin(const QString &file, const QString &origin)
{
    const auto digest = contentDigest(origin);
    KILN_TRY(digest);
    return editConfigFile(settingsFileOf(file), recordKeys, *digest);
}

QString recordedDigest(const QString &file)
{
    const auto root = readConfigFile(QFileInfo(file).path(), nameOf(settingsFileOf(file)));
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

Result<QString> createOverride(const QString &generic, const QString &platform)
{
    const qsizetype dot = generic.lastIndexOf(u'.');
    if (dot < generic.lastIndexOf(u'/'))
        return makeError(Tr::tr("%1 has no extension, so it cannot be tagged. Give it one.").arg(nameOf(generic)));
    const QString file = QString(generic).insert(dot, u'.' + platform);
    if (const QFileInfo existing(file); existing.exists() || existing.isSymLink())
        return makeError(Tr::tr("%1 exists already, and was left as it is.").arg(nameOf(file)));

    // The copy gets its name last, and only if that is still free.
    if (QFile original(generic); !original.copy(file))
        return makeError(Tr::tr("%1 could not be made: %2").arg(nameOf(file), original.errorString()));
    // Some version control keeps files read-only, and this one is made to be edited.
    QFile::setPermissions(file, QFile::permissions(file) | QFile::WriteOwner);
    if (const auto recorded = recordOrigin(file, file); !recorded) {
        QFile::remove(file);
        return recorded.error();
    }
    return file;
}

Result<void> removeOverride(const QString &file)
{
    for (const QString &path : {file, settingsFileOf(file)}) {
        if (QFile doomed(path); (path == file || doomed.exists()) && !doomed.moveToTrash()) {
            return makeError(Tr::tr("%1 could not be moved to the trash, and is still there: %2")
                                 .arg(nameOf(path), doomed.errorString()));
        }
    }
    return {};
}

Result<void> markOverrideCurrent(const QString &file, const QString &generic)
{
    return recordOrigin(file, generic);
}

Drift driftOf(const QString &file, const QString &generic, qint64 builtAt)
{
    const QString recorded = recordedDigest(file);
    if (recorded.isEmpty())
        return wasSavedLater(generic, file, builtAt) ? Drift::SavedLater : Drift::None;
    const auto digest = contentDigest(generic);
    return digest && *digest != recorded ? Drift::Changed : Drift::None;
}

} // namespace kiln::previews
