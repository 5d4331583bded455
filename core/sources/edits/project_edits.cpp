#include "core/sources/edits/project_edits.h"

#include "core/base/files.h"
#include "core/processors/builtins.h"
#include "core/project/config_editor.h"
#include "core/workspace/session/new_project.h"

#include <QDirIterator>

namespace kiln::editing {
namespace {

constexpr int maxFilesLookedAt = 5000;

QFileInfoList entriesOf(const QString &folder)
{
    QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
    entries.removeIf([](const QFileInfo &entry) { return isLitter(entry.fileName().toStdString(), entry.isDir()); });
    return entries;
}

/// With the links resolved in the part that exists.
QString realPathOf(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.exists() || info.path() == info.filePath())
        return info.canonicalFilePath();
    return joined(realPathOf(info.path()), info.fileName());
}

class Importer
{
public:
    explicit Importer(QString root) : m_root(std::move(root)) {}

    Result<void> add(const QFileInfo &source, const QString &folder)
    {
        const QString path = folder + '/' + source.fileName().normalized(QString::NormalizationForm_C);
        if (source.isFile())
            return addFile(source.absoluteFilePath(), path);
        if (!source.isDir() || !source.isReadable())
            return makeError(Tr::tr("This cannot be read, so nothing was imported."), source.filePath());
        // A link may lead back to a folder that holds it.
        if (m_visited.contains(source.canonicalFilePath()))
            return {};
        m_visited.insert(source.canonicalFilePath());
        for (const QFileInfo &entry : entriesOf(source.filePath()))
            KILN_TRY(add(entry, path));
        return {};
    }

    ImportPlan plan;

private:
    Result<void> addFile(const QString &file, const QString &wanted)
    {
        if (plan.arrivals.size() == maxImportedFiles)
            return makeError(Tr::tr("Kiln imports at most %1 files at a time.").arg(maxImportedFiles));
        QString path = wanted;
        for (int number = 2; m_claimed.contains(path) || isTaken(onDisk(m_root, path)); ++number) {
            if (haveSameBytes(file, onDisk(m_root, path)))
                return {};
            path = u"%1_%2%3"_s.arg(nameOf(wanted), QString::number(number), wanted.mid(nameOf(wanted).size()));
        }
        m_claimed.insert(path);
        plan.renamed += path != wanted;
        plan.arrivals.append(path);
        plan.steps.append({FileStep::Kind::Copy, path, file});
        return {};
    }

    QString m_root;
    QSet<QString> m_claimed;
    QSet<QString> m_visited;
};

} // namespace

Result<QString> checkedName(const QString &typed, const QStringList &taken)
{
    const QString name = typed.trimmed().normalized(QString::NormalizationForm_C);
    if (!isPlainName(name) || name.contains(u'.'))
        return makeError(Tr::tr("Use a word or two, with no dot, colon or slash."));
    if (taken.contains(name, Qt::CaseInsensitive))
        return makeError(Tr::tr("The project has \"%1\" already.").arg(name));
    return name;
}

Result<FileSteps> planNewPackage(const Project &project, const QString &typed)
{
    const auto name = checkedName(typed, project.packages);
    KILN_TRY(name);
    return FileSteps{{FileStep::Kind::MakeFolder, Project::sourceFolder(*name)}};
}

Result<FileSteps> planBudget(const Project &project, const BudgetChange &change)
{
    if (!change.size.isEmpty())
        KILN_TRY(parseSize(change.size));
    const QString path = u"publish.json"_s;
    auto config = ConfigText::read(project.root, path);
    KILN_TRY(config);
    const QStringList keys = project.publishing.budgets.keys();
    QString own = change.package + u'.' + change.platform;
    own = keys.value(keys.indexOf(own, 0, Qt::CaseInsensitive), own);
    const QJsonValue none(QJsonValue::Undefined), size = change.size.isEmpty() ? none : QJsonValue(change.size);
    auto text = withMember(config->text, {"budgets", own}, change.isOnlyThere ? size : none);
    if (text && !change.isOnlyThere)
        text = withMember(*text, {"budgets", change.package}, size);
    if (!text)
        return text.error().inFile(path);
    config->text = *text;
    return FileSteps{config->saving()};
}

Result<ImportPlan> planImport(const QString &root, const QStringList &files, const QString &folder)
{
    if (packageOf(folder).isEmpty())
        return makeError(Tr::tr("Files can only be imported into a package. Add one first."));
    Importer importer(root);
    const QString destination = QFileInfo(onDisk(root, folder)).canonicalFilePath();
    for (const QString &file : files) {
        const QFileInfo source(QDir::cleanPath(file));
        if (source.isDir() && isWithin(source.canonicalFilePath(), destination))
            return makeError(Tr::tr("A folder cannot be imported into itself."), file);
        KILN_TRY(importer.add(source, folder));
    }
    return importer.plan;
}

bool looksLikeArt(const QString &folder)
{
    if (QDir(folder).isRoot() || QDir(folder) == QDir::home())
        return false;
    const ProcessorInfos infos = builtinInfos();
    QDirIterator walk(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int count = 0; count < maxFilesLookedAt && walk.hasNext(); ++count) {
        if (!processorForExtension(infos, extensionOf(walk.next())).keepsFiles)
            return true;
    }
    return false;
}

Result<void> adoptFolder(const QString &folder, Adoption how, const QJsonArray &platforms)
{
    static const QStringList configuration{"pipeline.json", "platform.json", "publish.json"};
    const QString core = Project::sourceFolder(u"Core"_s);
    Importer importer(folder);
    FileSteps steps{{FileStep::Kind::MakeFolder, core}};
    for (const QFileInfo &entry : entriesOf(folder)) {
        if (configuration.contains(entry.fileName()))
            continue;
        if (how == Adoption::CopyFiles)
            KILN_TRY(importer.add(entry, core));
        else
            steps.append({FileStep::Kind::Rename, entry.fileName(), core + '/' + entry.fileName()});
    }
    const auto undoSteps = applySteps(folder, steps + importer.plan.steps);
    KILN_TRY(undoSteps);
    const auto made = createProject(folder, ProjectTemplate::Empty,
                                    QFileInfo::exists(folder + "/platform.json") ? QJsonArray() : platforms);
    if (made)
        return {};
    KILN_TRY(applySteps(folder, *undoSteps));
    return made.error();
}

QString projectBeside(const QString &folder)
{
    return QDir::cleanPath(folder) + " Project";
}

bool isLinkedTo(const QString &root, const QString &folder)
{
    const QFileInfo core(root + u'/' + Project::sourceFolder(u"Core"_s));
    return core.exists() && core.canonicalFilePath() == QFileInfo(folder).canonicalFilePath();
}

Result<void> linkFolder(const QString &folder, const QString &root, const QJsonArray &platforms)
{
    const QString art = realPathOf(folder), place = realPathOf(root);
    if (isWithin(art, place))
        return makeError(Tr::tr("The project would be among its own sources. Choose a folder outside them."));
    if (QFileInfo::exists(root) && !QDir(root).isEmpty())
        return makeError(Tr::tr("%1 is not empty. Choose another folder.").arg(QDir::toNativeSeparators(root)));
    KILN_TRY(makeFolder(root + "/packages"));
    // Relative, so that the two can be moved, or checked out, together.
    const QString link = place + u'/' + Project::sourceFolder(u"Core"_s);
    if (const auto made = makeLink(link, QDir(parentOf(link)).relativeFilePath(art)); !made) {
        QDir(root).rmdir("packages");
        return makeError(Tr::tr("A link cannot be made there: %1. Choose another folder, or move the files.")
                             .arg(made.error().message));
    }
    KILN_TRY(createProject(root, ProjectTemplate::Empty, platforms));
    return {};
}

} // namespace kiln::editing
