#include "core/release/sizes/size_report.h"

#include "core/base/text.h"
#include "core/build/plan/build_request.h"
#include "core/release/inspect/package_contents.h"
#include "core/release/publish/budgets.h"
#include "core/release/sizes/copies.h"
#include "core/sources/uses/use_graph.h"

#include <kiln/tar.h>

#include <QFileInfo>

namespace kiln::sizes {
namespace {

using Change = ResourceSize::Change;

qint64 sizeInArchive(qint64 bytes)
{
    return qint64(runtime::tar::blockSize + runtime::tar::padded(quint64(bytes)));
}

/// A built-in's type has the same colour in every project. The others share out the rest.
QMap<QString, quint32> chooseColors(const std::vector<PackageSize> &packages, const ProcessorInfos &processors)
{
    static constexpr std::array<quint32, 6> palette{0x7f97a8, 0xb88c62, 0x58b4dc, 0xc97ccb, 0x76b597, 0xd96a68};
    QMap<QString, quint32> colors;
    for (const PackageSize &package : packages) {
        for (const ResourceSize &resource : package.resources)
            colors.insert(resource.type, 0);
    }
    size_t others = 0;
    for (auto [type, color] : colors.asKeyValueRange()) {
        const ProcessorInfo *info = processorOfType(processors, type);
        color = info && info->color != 0 ? info->color : palette[others++ % palette.size()];
    }
    return colors;
}

class Scales
{
public:
    Scales(const Project &project, const SizeRequest &request)
        : m_project(project), m_request(request), m_scope{.platforms = request.platforms, .packages = request.packages}
    {}

    SizeReport weigh(const Snapshot &snapshot)
    {
        m_report.project = m_project.name();
        m_report.since = m_request.since;
        QHash<QString, QHash<const ResourceRow *, QString>> copies;
        for (const TargetSnapshot &target : snapshot.targets) {
            if (!m_scope.covers({target.package, target.platform}))
                continue;
            if (!copies.contains(target.platform))
                copies[target.platform] = findCopies(snapshot, target.platform);
            addTarget(target, copies[target.platform]);
        }
        if (m_request.since)
            compareWith(*m_request.since);
        for (const PackageSize &package : m_report.packages)
            m_report.platforms.append(package.platform);
        m_report.platforms.removeDuplicates();
        markDuplicates();
        m_report.typeColors = chooseColors(m_report.packages, m_project.processors);
        m_report.outdated = int(m_outdated.size());
        return std::move(m_report);
    }

private:
    void addTarget(const TargetSnapshot &target, const QHash<const ResourceRow *, QString> &copies)
    {
        PackageSize package{target.package, target.platform};
        package.resources.reserve(target.rows.size());
        for (const ResourceRow &row : target.rows) {
            if (row.state != State::Built && row.state != State::Unhandled)
                m_outdated.insert(row.source);
            if (!row.built)
                continue;
            QByteArray digests;
            for (const Output &output : row.built->outputs()) {
                package.size += sizeInArchive(output.content.size);
                digests.append(output.content.digest.view());
            }
            const qint64 size = row.built->outputBytes;
            if (size > 0)
                m_byContent[{target.platform, digests}].push_back({int(m_report.packages.size()), package.count});
            package.resources.push_back({row.name, row.type, row.tags, row.source, size});
            package.resources.back().isUnused = m_request.unusedSources.contains(row.source);
            package.resources.back().packedInto = copies.value(&row);
            package.dataSize += size;
            ++package.count;
        }
        const QDir folder(m_project.absolute(Project::targetFolder(target.package, target.platform)));
        if (const QFileInfo manifest(folder, "package.manifest"); manifest.exists()) {
            constexpr qint64 endBlocks = 2 * runtime::tar::blockSize;
            package.size +=
                sizeInArchive(manifest.size()) + sizeInArchive(QFileInfo(folder, "package.index").size()) + endBlocks;
        }
        package.budget = budgetOf(m_project, {target.package, target.platform});
        m_report.packages.push_back(std::move(package));
    }

    void compareWith(const PublishedVersion &version)
    {
        for (const auto &[target, file] : version.files) {
            const bool remains = m_project.packages.contains(target.first) && m_project.platforms.find(target.second);
            if (!remains && m_scope.covers(target))
                m_report.packages.push_back({target.first, target.second});
        }
        const PackageContents nothing;
        for (PackageSize &package : m_report.packages) {
            // A target that was never built has not shrunk to nothing.
            const bool isGone =
                !m_project.packages.contains(package.name) || !m_project.platforms.find(package.platform);
            if (package.size == 0 && !isGone)
                continue;
            const auto file = version.files.find({package.name, package.platform});
            if (file == version.files.end()) {
                compare(package, nothing);
            } else if (const auto published = PackageContents::open(file->second)) {
                compare(package, **published);
            } else {
                const QString message = Tr::tr("%1 (%2) cannot be compared with version %3.")
                                            .arg(package.name, package.platform, QString::number(version.number));
                m_report.warnings.append(
                    relativeTo(m_project.root, makeWarning(message + u' ' + published.error().message, file->second)));
            }
        }
    }

    /// A platform's own file and the generic one that it replaced are one resource.
    [[nodiscard]] QString identityOf(const QString &name, QStringList tags, const QString &type) const
    {
        tags.removeIf([&](const QString &tag) { return m_project.platforms.ofTag(tag.toStdString()) != 0; });
        tags.sort();
        return taggedName(name, tags) + u'\n' + type.toLower();
    }

    void compare(PackageSize &package, const PackageContents &published) const
    {
        package.growth = package.size - published.size;
        QHash<QString, const PackedResource *> unmatched;
        unmatched.reserve(std::ssize(published.resources));
        std::vector<bool> isMatched(published.resources.size());
        for (const PackedResource &old : published.resources)
            unmatched.insert(identityOf(old.name, old.tags, old.type), &old);
        for (ResourceSize &resource : package.resources) {
            const PackedResource *old = unmatched.take(identityOf(resource.name, resource.tags, resource.type));
            resource.growth = resource.size - (old ? old->size : 0);
            resource.change = !old ? Change::Added : resource.growth != 0 ? Change::Resized : Change::Same;
            if (old)
                isMatched[size_t(old - published.resources.data())] = true;
        }
        for (size_t index = 0; const PackedResource &old : published.resources) {
            if (!isMatched[index++])
                package.resources.push_back({old.name, old.type, old.tags, {}, 0, -old.size, Change::Removed});
        }
    }

    void markDuplicates()
    {
        for (const auto &[content, places] : m_byContent.asKeyValueRange()) {
            if (places.size() > 1)
                m_report.duplicates.push_back({content.first, m_report.at(places.front()).size, places});
        }
        std::ranges::sort(m_report.duplicates, {}, [](const Duplicates &group) {
            return std::tuple(-group.wasted(), group.places.front().package, group.places.front().resource);
        });
        for (int index = 0; index < std::ssize(m_report.duplicates); ++index) {
            for (const Place place : m_report.duplicates[index].places)
                m_report.packages[place.package].resources[place.resource].duplicates = index;
        }
    }

    const Project &m_project;
    const SizeRequest &m_request;
    const BuildRequest m_scope;
    SizeReport m_report;
    QHash<std::pair<QString, QByteArray>, std::vector<Place>> m_byContent; ///< By platform and digests.
    QSet<QString> m_outdated;
};

} // namespace

QString ResourceSize::label() const
{
    return taggedName(name, tags);
}

SizeReport measureSizes(const Snapshot &snapshot, const SizeRequest &request)
{
    return Scales(*snapshot.project, request).weigh(snapshot);
}

Result<QSet<QString>> findUnusedSources(const SnapshotPtr &snapshot)
{
    const auto catalog = editing::Catalog::of(snapshot);
    KILN_TRY(catalog);
    const QStringList files = editing::UseGraph(*catalog).unusedFiles();
    return QSet<QString>(files.begin(), files.end());
}

QString describeBudget(const PackageSize &package)
{
    if (!package.budget)
        return {};
    const QString budget = formatSize(*package.budget);
    if (package.isOverBudget())
        return Tr::tr("%1 over its budget of %2").arg(formatSize(package.size - *package.budget), budget);
    return Tr::tr("%1% of %2").arg(package.size * 100 / std::max<qint64>(*package.budget, 1)).arg(budget);
}

} // namespace kiln::sizes
