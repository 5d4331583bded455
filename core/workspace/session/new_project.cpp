#include "core/workspace/session/new_project.h"

#include "core/base/files.h"
#include "core/build/plan/build_folders.h"
#include "core/processors/builtins.h"
#include "core/project/config_schemas.h"
#include "core/project/project.h"

#include <QDirIterator>

namespace kiln {
namespace {

using Files = std::map<QString, QByteArray>;

Files sampleFiles()
{
    const QString folder = u":/sample/"_s;
    Files files;
    for (QDirIterator walk(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();) {
        if (QFile file(walk.next()); file.open(QIODevice::ReadOnly))
            files[file.fileName().sliced(folder.size())] = file.readAll();
    }
    return files;
}

/// A game may have a database folder of its own, which must stay in version control.
QByteArray ignoredPaths(const QString &root)
{
    const Folders folders(root);
    QString lines = u"/database/\n"_s;
    if (QFileInfo::exists(folders.database()) && !QFileInfo::exists(folders.databaseFile()))
        lines =
            "/database/kiln*\n" + folders.store().mid(root.size()) + "/\n" + folders.scratch().mid(root.size()) + "/\n";
    return lines.toUtf8() + "/packages/*.target/\n/staging/\n/publish/\n";
}

/// An entry a line.
QByteArray platformsText(const QJsonArray &platforms)
{
    QStringList lines;
    for (const QJsonValue &entry : platforms)
        lines.append("  " + toJsonText(entry));
    return lines.isEmpty() ? QByteArray("[]\n") : "[\n" + lines.join(u",\n").toUtf8() + "\n]\n";
}

Files configurationFiles(const QString &root, const QJsonArray &platforms)
{
    const QString folderName = QFileInfo(root).fileName().normalized(QString::NormalizationForm_C);
    const QString name = toJsonText(isPlainName(folderName) ? folderName : u"game"_s);
    return {
        {"platform.json", platformsText(platforms)},
        {"pipeline.json", Pipeline::defaultText(builtinInfos())},
        {"publish.json",
         u"{\n  \"name\": %1,\n  \"staging\": \"staging\",\n  \"publish\": \"publish\",\n  \"target\": \"dev\"\n}\n"_s
             .arg(name)
             .toUtf8()},
        {".gitignore", ignoredPaths(root)}};
}

/// The sample's settings name its platforms.
Result<void> checkRoomForSample(const QString &root, const Files &sample)
{
    const QString file = root + "/platform.json";
    if (const auto found = readFile(file, maxJsonBytes); found && *found != sample.at("platform.json"))
        return makeError(Tr::tr("This is another project's, and the sample needs its own. Name a new folder."), file);
    return {};
}

} // namespace

Result<QStringList> createProject(const QString &folder, ProjectTemplate contents, const QJsonArray &platforms)
{
    const QString root = QDir::cleanPath(QDir(folder).absolutePath());
    Files files = contents == ProjectTemplate::Sample ? sampleFiles() : Files();
    if (contents == ProjectTemplate::Sample)
        KILN_TRY(checkRoomForSample(root, files));
    else if (const auto found = readFile(root + "/platform.json", maxJsonBytes);
             found && !platforms.isEmpty() && *found != platformsText(platforms))
        return makeError(Tr::tr("This file exists already, and stays as it is. Name the profiles in it."),
                         root + "/platform.json");
    files.merge(configurationFiles(root, platforms));
    for (const auto &[name, text] : configSchemas(builtinInfos()))
        files[schemaFolder + u'/' + name] = text;
    files[editorSettingsFile] = editorSettings();

    QStringList made;
    if (const QString core = Project::sourceFolder(u"Core"_s); !QFileInfo::exists(root + '/' + core)) {
        KILN_TRY(makeFolder(root + '/' + core));
        made.append(core);
        // Version control keeps no empty folder, and without this one a clone would be no project.
        files[core + "/.gitkeep"] = {};
    }
    for (const auto &[path, bytes] : files) {
        if (const QFileInfo existing(root + '/' + path); existing.exists() || isLink(existing))
            continue;
        KILN_TRY(writeFile(root + '/' + path, bytes));
        made.append(path);
    }
    return made;
}

} // namespace kiln
