#include "ui/context/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace kiln::preferences {
namespace {

constexpr qsizetype maxRecentProjects = 8;
constexpr auto recentKey = "projects/recent";
constexpr auto trustedKey = "projects/trusted";
constexpr auto buildOnSaveKey = "projects/buildOnSave";
constexpr auto themeKey = "appearance/theme";
constexpr auto languageKey = "appearance/language";

/// In the order of Theme.
QStringList themeNames()
{
    return {"system", "light", "dark"};
}

QStringList listWithout(const char *key, const QString &entry)
{
    QStringList list = QSettings().value(key).toStringList();
    list.removeAll(entry);
    return list;
}

bool listsFolder(const char *key, const QString &root)
{
    return listWithout(key, {}).contains(QFileInfo(root).canonicalFilePath());
}

void setFolderListed(const char *key, const QString &root, bool isListed)
{
    const QString folder = QFileInfo(root).canonicalFilePath();
    QStringList folders = listWithout(key, folder);
    if (isListed)
        folders.append(folder);
    QSettings().setValue(key, folders);
}

} // namespace

QStringList recentProjects()
{
    return listWithout(recentKey, {});
}

void addRecentProject(const QString &root)
{
    QSettings().setValue(recentKey, (QStringList{root} + listWithout(recentKey, root)).mid(0, maxRecentProjects));
}

void removeRecentProject(const QString &root)
{
    QSettings().setValue(recentKey, listWithout(recentKey, root));
}

bool isTrusted(const QString &root)
{
    return listsFolder(trustedKey, root);
}

void setTrusted(const QString &root, bool trusted)
{
    setFolderListed(trustedKey, root, trusted);
}

bool buildsOnSave(const QString &root)
{
    return listsFolder(buildOnSaveKey, root);
}

void setBuildsOnSave(const QString &root, bool isOn)
{
    setFolderListed(buildOnSaveKey, root, isOn);
}

Theme theme()
{
    return Theme(std::max<qsizetype>(themeNames().indexOf(QSettings().value(themeKey).toString()), 0));
}

void setTheme(Theme theme)
{
    QSettings().setValue(themeKey, themeNames().at(int(theme)));
}

QString language()
{
    return QSettings().value(languageKey).toString();
}

void setLanguage(const QString &code)
{
    QSettings().setValue(languageKey, code);
}

} // namespace kiln::preferences
