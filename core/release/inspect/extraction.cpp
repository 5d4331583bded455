#include "core/release/inspect/extraction.h"

#include <QFileInfo>

#include <numeric>

namespace kiln {
namespace {

constexpr qsizetype maxFileNameBytes = 255;
constexpr qsizetype maxPathLength = 4096;

struct Step
{
    QString file; ///< In the package.
    QString path; ///< Below the folder.
};

/// By the rules of every system, so that a package is taken or refused alike on all.
bool staysInside(QString path)
{
    path.replace(u'\\', u'/');
    const bool hasDrive = path.size() > 1 && path[1] == u':';
    const QStringList parts = path.split(u'/');
    return !hasDrive && !path.contains(QChar::Null) && !parts.first().isEmpty() && !parts.contains(u"..")
           && !parts.last().isEmpty() && parts.last() != u".";
}

/// Gives each file a name after its resource that no other has, whatever the letter case.
class Namer
{
public:
    QString pathFor(const PackedResource &resource, const QString &file)
    {
        const QString stored = file.section(u'/', -1);
        const QString ending = stored.contains(u'.') ? stored.sliced(stored.indexOf(u'.')) : QString();
        QString stem = taggedName(resource.name, resource.tags);
        if (m_taken.contains((stem + ending).toCaseFolded()))
            stem += u'.' + resource.type;
        if (const qsizetype leaf = stem.lastIndexOf(u'/') + 1;
            (stem.sliced(leaf) + ending).toUtf8().size() > maxFileNameBytes)
            stem = stem.first(leaf) + stored.chopped(ending.size());
        QString path = stem + ending;
        for (int &number = m_lastNumbers[path.toCaseFolded()]; m_taken.contains(path.toCaseFolded());)
            path = stem + u'.' + QString::number(++number + 1) + ending;
        m_taken.insert(path.toCaseFolded());
        return path;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumbers;
};

std::vector<Step> stepsFor(const PackageContents &package, const ExtractRequest &request)
{
    std::vector<Step> steps;
    if (!request.resources && !request.byName) {
        for (const PackedFile &file : package.files)
            steps.push_back({file.name, file.name});
        return steps;
    }
    std::vector<int> all(package.resources.size());
    std::iota(all.begin(), all.end(), 0);
    Namer namer;
    for (const int index : request.resources ? *request.resources : all) {
        const PackedResource &resource = package.resources[index];
        for (const PackedFile &file : resource.files)
            steps.push_back({file.name, request.byName ? namer.pathFor(resource, file.name) : file.name});
    }
    return steps;
}

class Extraction
{
public:
    Extraction(const PackageContents &package, const ExtractRequest &request) : m_package(package), m_request(request)
    {}

    Result<void> check(const Step &step)
    {
        if (step.path.size() > maxPathLength)
            return refusal(Tr::tr("The package holds a name of more than %1 characters.").arg(maxPathLength),
                           m_package.path);
        if (!staysInside(step.path))
            return refusal(Tr::tr("The package holds the name \"%1\", which leads out of the folder.").arg(step.path),
                           m_package.path);
        for (qsizetype slash = step.path.indexOf(u'/'); slash >= 0; slash = step.path.indexOf(u'/', slash + 1))
            KILN_TRY(checkFolder(step.path.first(slash)));

        const QFileInfo target(placeOf(step.path));
        if (target.isDir() && !target.isSymbolicLink())
            return refusal(Tr::tr("A folder is where a file belongs. Move it away."), target.filePath());
        if (!m_request.overwrite && (target.exists() || target.isSymbolicLink()))
            return refusal(Tr::tr("This file exists already. Choose an empty folder."), target.filePath());
        return {};
    }

    /// A rename puts the file in its place, so a link of that name is replaced and never followed.
    Result<void> write(const Step &step, const std::atomic<bool> *cancel)
    {
        const QString place = placeOf(step.path);
        if (const QString folder = place.first(place.lastIndexOf(u'/')); folder != std::exchange(m_lastFolder, folder))
            KILN_TRY(makeFolder(folder));
        auto file = AtomicFile::create(place.toStdString());
        KILN_TRY(file);
        KILN_TRY(m_package.read(step.file, [&](QByteArrayView piece) -> Result<void> {
            if (cancel && *cancel)
                return makeError(Tr::tr("Cancelled. What was finished is kept."));
            return file->write(piece);
        }));
        return file->commit();
    }

private:
    static Diagnostic refusal(const QString &cause, const QString &file)
    {
        return makeError(cause + u' ' + Tr::tr("Nothing was extracted."), file);
    }

    [[nodiscard]] QString placeOf(const QString &path) const { return m_request.folder + '/' + path; }

    Result<void> checkFolder(const QString &path)
    {
        if (m_checkedFolders.contains(path))
            return {};
        m_checkedFolders.insert(path);
        const QFileInfo info(QDir::cleanPath(placeOf(path)));
        if (QDir::cleanPath(path) != u"." && info.isSymbolicLink())
            return refusal(Tr::tr("This is a link, which could lead out of the folder. Choose an empty folder."),
                           info.filePath());
        if (info.exists() && !info.isDir())
            return refusal(Tr::tr("A file is where a folder belongs. Move it away."), info.filePath());
        return {};
    }

    const PackageContents &m_package;
    const ExtractRequest &m_request;
    QSet<QString> m_checkedFolders;
    QString m_lastFolder;
};

} // namespace

Result<QStringList> extractPackage(const PackageContents &package, const ExtractRequest &request,
                                   const std::atomic<bool> *cancel)
{
    if (request.folder.isEmpty())
        return makeError(Tr::tr("Name a folder to extract into."));
    // Resolved once, so that the checks and the writing mean the same place.
    ExtractRequest resolved = request;
    const QFileInfo folder(request.folder);
    resolved.folder = folder.exists() ? folder.canonicalFilePath() : folder.absoluteFilePath();

    const std::vector<Step> steps = stepsFor(package, resolved);
    Extraction extraction(package, resolved);
    QStringList paths;
    for (const Step &step : steps) {
        KILN_TRY(extraction.check(step));
        paths.append(step.path);
    }
    for (const Step &step : request.dryRun ? std::span<const Step>() : steps)
        KILN_TRY(extraction.write(step, cancel));
    return paths;
}

} // namespace kiln
