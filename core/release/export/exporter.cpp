#include "core/release/export/exporter.h"

#include "core/project/paths.h"
#include "core/project/write_checks.h"
#include "core/release/export/export_list.h"
#include "core/release/inspect/output_folder.h"
#include "core/release/inspect/readable_files.h"

#include <QDir>

#include <deque>

namespace kiln {
namespace {

/// Where a path leads, even if its last parts are yet to be made.
QString resolved(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(path));
    return info.exists() || info.isRoot() ? info.canonicalFilePath()
                                          : resolved(info.absolutePath()) + '/' + info.fileName();
}

class Exporter
{
public:
    Exporter(const Project &project, const ExportRequest &request, const std::atomic<bool> *cancel)
        : m_project(project), m_request(request), m_cancel(cancel), m_folder(request.folder),
          m_listFile(m_folder.placeOf(ExportList::fileName.toString()))
    {}

    Result<ExportReport> run()
    {
        const auto platform = m_project.platforms.find(m_request.platform);
        KILN_TRY(platform);
        const auto before = ExportList::load(m_listFile);
        KILN_TRY(before);
        m_list = *before;
        for (const auto &[path, record] : m_list.files)
            m_foldedPaths.insert(path.toCaseFolded(), path);
        for (const QString &package : m_project.packages) {
            if (isRequested(package))
                KILN_TRY(planPackage(package, m_project.platforms.name(*platform)));
        }
        KILN_TRY(planDeletions());
        if (m_request.dryRun)
            return m_report;

        // Listed before they are written, so that the next export knows them for its own even after a kill.
        if (!m_steps.empty())
            KILN_TRY(m_list.save(m_listFile));
        const auto applied = apply();
        if (m_list.files != before->files || !m_steps.empty())
            KILN_TRY(m_list.save(m_listFile));
        KILN_TRY(applied);
        return m_report;
    }

private:
    struct Step
    {
        const ReadableFiles *files;
        const ReadableFiles::Entry *entry;
        QString path;
        QString digest;
    };

    [[nodiscard]] bool isRequested(const QString &package) const
    {
        return m_request.packages.isEmpty() || m_request.packages.contains(package);
    }

    [[nodiscard]] QString stampOf(const QString &path) const
    {
        const disk::Status status = disk::status(m_folder.placeOf(path).toStdString());
        return status.kind == disk::Kind::File ? QString::number(status.stamp.fingerprint(), 16) : QString();
    }

    Result<void> planPackage(const QString &name, const QString &platform)
    {
        const auto package = PackageContents::open(m_project.absolute(Project::targetFolder(name, platform)));
        KILN_TRY(package);
        const auto digests = (*package)->digests();
        KILN_TRY(digests);
        const ReadableFiles &files =
            m_files.emplace_back(*m_packages.emplace_back(*package), m_project.platforms.names().sliced(1));
        for (const ReadableFiles::Entry &entry : files.entries()) {
            Step step{&files, &entry, name + '/' + entry.path, digests->value(entry.file)};
            if (entry.mayHaveLinks) {
                Hasher hasher;
                KILN_TRY(files.read(entry, [&](QByteArrayView piece) -> Result<void> {
                    hasher.add(piece);
                    return {};
                }));
                step.digest = hasher.finish().toString();
            }
            KILN_TRY(planFile(step, (*package)->path));
        }
        return {};
    }

    Result<void> planFile(const Step &step, const QString &origin)
    {
        m_wanted.insert(step.path);
        const ExportList::Record wanted{step.digest, stampOf(step.path)};
        const auto [record, isNew] = m_list.files.try_emplace(step.path);
        if (!wanted.stamp.isEmpty() && (record->second == wanted || holds(step))) {
            record->second = wanted;
            ++m_report.unchanged;
            return {};
        }
        KILN_TRY(m_folder.check(step.path, origin));
        if (isNew && isTaken(m_folder.placeOf(step.path)) && !isListedInOtherCase(step.path)) {
            return makeError(Tr::tr("An export did not write this file, so it will not replace it. Move it away, or "
                                    "choose another folder."),
                             m_folder.placeOf(step.path));
        }
        record->second = {};
        m_steps.push_back(step);
        m_report.written.append(step.path);
        return {};
    }

    /// For a file that was touched, or came with a copy of the folder.
    [[nodiscard]] bool holds(const Step &step) const
    {
        const auto content = streamFile(m_folder.placeOf(step.path).toStdString());
        return content && content->digest.toString() == step.digest && !isListedInOtherCase(step.path);
    }

    /// Where letter case does not count, a renamed resource finds its former self in its place.
    [[nodiscard]] bool isListedInOtherCase(const QString &path) const
    {
        const QString other = m_foldedPaths.value(path.toCaseFolded(), path);
        return other != path && stampOf(other) == stampOf(path);
    }

    Result<void> planDeletions()
    {
        for (const auto &[path, record] : m_list.files) {
            if (m_wanted.contains(path) || !isRequested(path.section(u'/', 0, 0)))
                continue;
            KILN_TRY(m_folder.check(path, m_listFile));
            m_report.deleted.append(path);
        }
        return {};
    }

    Result<void> apply()
    {
        for (const QString &path : std::as_const(m_report.deleted)) {
            KILN_TRY(disk::remove(m_folder.placeOf(path).toStdString()));
            m_list.files.erase(path);
            for (QString folder = parentOf(path); !folder.isEmpty() && QDir().rmdir(m_folder.placeOf(folder));)
                folder = parentOf(folder);
        }
        // A game that reloads a font or a sheet must find its pages there.
        std::ranges::stable_partition(m_steps, [](const Step &step) { return !step.entry->mayHaveLinks; });
        for (const Step &step : m_steps) {
            KILN_TRY(m_folder.write(
                step.path, [&](const ByteSink &sink) { return step.files->read(*step.entry, sink); }, m_cancel));
            m_list.files[step.path] = {step.digest, stampOf(step.path)};
        }
        return {};
    }

    const Project &m_project;
    const ExportRequest &m_request;
    const std::atomic<bool> *m_cancel;
    OutputFolder m_folder;
    const QString m_listFile;
    ExportList m_list;
    QHash<QString, QString> m_foldedPaths; ///< Those that were listed before.
    std::vector<PackageContentsPtr> m_packages;
    std::deque<ReadableFiles> m_files;
    QSet<QString> m_wanted;
    std::vector<Step> m_steps;
    ExportReport m_report;
};

} // namespace

Result<void> checkExportFolder(const Project &project, const QString &folder)
{
    KILN_TRY(checkOutsidePackages(project.root, folder));
    // A package may be a link to a folder of art elsewhere.
    for (const QString &package : project.packages) {
        const QString sources = resolved(project.absolute(Project::sourceFolder(package)));
        for (const QString &exported : project.packages) {
            if (const QString place = resolved(folder + '/' + exported);
                isWithin(sources, place) || isWithin(place, sources))
                return makeError(
                    Tr::tr("The export would mix with the sources of %1. Choose another folder.").arg(package), folder);
        }
    }
    return {};
}

Result<ExportReport> exportTargets(const Project &project, const ExportRequest &request,
                                   const std::atomic<bool> *cancel)
{
    KILN_TRY(checkExportFolder(project, request.folder));
    return Exporter(project, request, cancel).run();
}

} // namespace kiln
