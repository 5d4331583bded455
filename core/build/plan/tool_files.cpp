#include "core/build/plan/tool_files.h"

#include "core/base/chosen_programs.h"
#include "core/base/ownership.h"
#include "core/base/text.h"
#include "core/build/scan/index_queries.h"
#include "core/project/paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace kiln {
namespace {

/// One walk for all the patterns that begin in the same folder.
class Search
{
public:
    Search(const Project &project, const QStringList &patterns, QStringList &found) : m_project(project), m_found(found)
    {
        for (const QString &pattern : patterns) {
            m_expressions.push_back(globExpression(pattern));
            m_depth = std::max(m_depth, pattern.contains(u"**") ? deepest : pattern.count(u'/'));
        }
    }

    /// `base` is empty or ends in a slash, and so is `below`.
    void walk(const QString &base, const QString &below = {})
    {
        const QString folder = toolFile(m_project, base + below);
        const disk::Status own = disk::status(folder.toStdString());
        if (!m_visited.emplace(own.device, own.stamp.inode).second)
            return;
        std::map<QString, disk::Kind> entries;
        (void)disk::listFolder(
            folder.toStdString(), [](std::string_view name) { return !name.starts_with('.'); },
            [&](std::string_view name, const disk::Status &status) {
                if (!isLitter(name, status.kind == disk::Kind::Folder))
                    entries.emplace(toQString(name), status.kind);
            });
        for (const auto &[name, kind] : entries) {
            const QString path = below + name;
            if (kind == disk::Kind::Folder && path.count(u'/') < m_depth && !isMade(folder + '/' + name))
                walk(base, path + '/');
            else if (kind == disk::Kind::File && std::ranges::any_of(m_expressions, [&](const auto &one) {
                         return one.isValid() && path.contains(one);
                     }))
                m_found.append(base + path);
        }
    }

private:
    static constexpr qsizetype deepest = 64;

    [[nodiscard]] bool isMade(const QString &folder) const
    {
        return folder.endsWith(u"/node_modules") || QFileInfo::exists(folder + "/pyvenv.cfg") || isOwnFolder(folder)
               || (folder.endsWith(u".target") && QFileInfo(folder).path() == m_project.absolute(u"packages"_s))
               || folder == m_project.absolute(m_project.publishing.publish)
               || folder == m_project.absolute(m_project.publishing.staging);
    }

    const Project &m_project;
    QStringList &m_found;
    std::vector<QRegularExpression> m_expressions;
    qsizetype m_depth = 0;
    std::set<std::pair<quint64, quint64>> m_visited;
};

} // namespace

QString toolFile(const Project &project, const QString &path)
{
    // The project may be reached through a link, and the system counts ".." from where that leads.
    return path.startsWith(u"..") ? QDir::cleanPath(QDir(project.root).canonicalPath() + '/' + path)
                                  : project.absolute(path);
}

QString findProgram(const Project &project, const QString &name)
{
    const QString command = QDir::fromNativeSeparators(name == u"blender" ? blenderCommand() : name);
    const QString file = command.contains(u'/') ? toolFile(project, command) : QString();
    // Windows adds .exe, .bat or .cmd, to a path too.
    const QString found = file.isEmpty() ? QStandardPaths::findExecutable(command)
                                         : QStandardPaths::findExecutable(lastPartOf(file), {parentOf(file)});
    return found.isEmpty() ? file : found;
}

QStringList findMatchingFiles(const Project &project, const QString &patterns)
{
    static const QRegularExpression wildcard(uR"([*?\[])"_s);
    QStringList found;
    std::map<QString, QStringList> byFolder;
    for (const QString &pattern : patterns.split(u'\n', Qt::SkipEmptyParts)) {
        const QFileInfo whole(toolFile(project, pattern));
        if (whole.isFile()) {
            found.append(pattern);
        } else if (whole.isDir()) {
            byFolder[pattern == u"." ? QString() : pattern + '/'].append(u"**"_s);
        } else if (const qsizetype first = pattern.indexOf(wildcard); first >= 0) {
            const qsizetype split = pattern.lastIndexOf(u'/', first) + 1;
            byFolder[pattern.first(split)].append(pattern.sliced(split));
        }
    }
    for (const auto &[folder, rests] : byFolder)
        Search(project, rests, found).walk(folder);
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace kiln
