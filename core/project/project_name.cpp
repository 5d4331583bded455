#include "core/project/project_name.h"

#include "core/project/config_editor.h"

#include <QDir>

namespace kiln {
namespace {

/// The names that have a history. A publish folder outside the project may hold other games, and is not asked.
QStringList publishedNames(const Project &project)
{
    QStringList folders{project.publishing.publish};
    for (const PublishPreset &preset : project.publishing.presets)
        folders.append(preset.publish);
    folders.removeAll(QString());
    QStringList names;
    for (const QString &folder : std::as_const(folders)) {
        const QDir place(project.absolute(folder));
        if (!place.canonicalPath().startsWith(QDir(project.root).canonicalPath() + '/'))
            continue;
        for (const QString &name : place.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir channels(place.filePath(name));
            const auto hasHistory = [&](const QString &channel) {
                return channels.exists(channel + '/' + name + ".manifest");
            };
            if (std::ranges::any_of(channels.entryList(QDir::Dirs | QDir::NoDotAndDotDot), hasHistory))
                names.append(name);
        }
    }
    names.removeDuplicates();
    return names;
}

bool isPinned(const Project &project)
{
    const auto root = readConfigFile(project.root, "publish.json");
    return root && *root && (*root)->find(u"name");
}

} // namespace

QString impliedName(const Project &project)
{
    const QStringList names = publishedNames(project);
    const QString name = names.size() == 1 ? names.first() : QFileInfo(project.root).fileName();
    return name.normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ');
}

Result<void> checkNameIsClear(const Project &project)
{
    const QStringList names = publishedNames(project);
    if (names.size() < 2 || names.contains(project.name()) || isPinned(project))
        return {};
    return makeError(Tr::tr("This project has published under several names: %1. Say which history goes on, as in "
                            "\"name\": \"%2\".")
                         .arg(names.join(u", "), names.first()),
                     "publish.json");
}

Result<void> pinName(const Project &project)
{
    // A folder may have a name that publish.json would refuse.
    if (isPinned(project) || !isPlainName(project.name()))
        return {};
    return editConfigFile(project.absolute("publish.json"), {"name"}, project.name());
}

} // namespace kiln
