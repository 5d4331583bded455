#include "core/project/paths.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"
#include "core/project/resource_name.h"

#include <QDir>

namespace kiln {
namespace {

constexpr auto sourceSuffix = ".source"_L1;

QString composed(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C);
}

/// A file's tags: those that are platforms, or the others.
QStringList tagsOf(const QString &file, const Platforms &platforms, bool arePlatforms)
{
    QStringList tags = ResourceName(file.toStdString()).tagList();
    tags.removeIf([&](const QString &tag) { return (platforms.ofTag(tag.toStdString()) != 0) != arePlatforms; });
    return tags;
}

} // namespace

QString parentOf(const QString &path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString lastPartOf(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

QString nameOf(const QString &file)
{
    return toQString(ResourceName(file.toStdString()).name);
}

QString familyOf(const QString &file, const Platforms &platforms)
{
    return (QStringList{nameOf(file)} + tagsOf(file, platforms, false)).join(u'.');
}

QString extensionOf(const QString &path)
{
    return toQString(ResourceName(path.toStdString()).extension);
}

QString joined(const QString &folder, const QString &path)
{
    return QDir::cleanPath(folder.isEmpty() || QDir::isAbsolutePath(path) ? path : folder + '/' + path);
}

QString relativePath(const QString &folder, const QString &path)
{
    return QDir('/' + folder).relativeFilePath('/' + path);
}

bool isWithin(const QString &folder, const QString &path)
{
    return folder.isEmpty()
           || (path.startsWith(folder) && (path.size() == folder.size() || path[folder.size()] == u'/'));
}

QString tidied(const QString &typed)
{
    return QDir::cleanPath(composed(typed).replace(u'\\', u'/'));
}

QString packageOf(const QString &path)
{
    const QString folder = path.section(u'/', 1, 1);
    return path.startsWith(u"packages/") && folder.endsWith(sourceSuffix) ? folder.chopped(sourceSuffix.size())
                                                                          : QString();
}

QString withinPackage(const QString &path)
{
    return path.section(u'/', 2);
}

QString shortPath(const QString &path)
{
    const QString package = packageOf(path);
    return package.isEmpty() ? path : package + ':' + withinPackage(path);
}

QString renamedLike(const QString &file, const QString &model, const Platforms &platforms)
{
    const QStringList tags = tagsOf(model, platforms, false);
    if (tags == tagsOf(file, platforms, false))
        return nameOf(model) + file.mid(nameOf(file).size());
    return (QStringList{nameOf(model)} + tags + tagsOf(file, platforms, true) + QStringList{extensionOf(file)})
        .join(u'.');
}

QString onDisk(const QString &root, const QString &path)
{
    QString file = joined(root, path);
    const bool isAscii = std::ranges::all_of(path, [](QChar letter) { return letter.unicode() < 128; });
    if (isAscii || QDir::isAbsolutePath(path) || isTaken(file))
        return file;
    const QString folder = onDisk(root, parentOf(path));
    const QStringList names = QDir(folder).entryList(QDir::AllEntries | QDir::System, QDir::Unsorted);
    const auto found = std::ranges::find(names, lastPartOf(path), composed);
    return folder + '/' + (found == names.end() ? lastPartOf(path) : *found);
}

bool isTaken(const QString &file)
{
    const QFileInfo info(file);
    return info.exists() || isLink(info);
}

} // namespace kiln
