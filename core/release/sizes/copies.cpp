#include "core/release/sizes/copies.h"

#include "core/base/text.h"
#include "core/sources/settings/settings_sheet.h"

namespace kiln::sizes {
namespace {

/// The files that built-ins read whole, each with a source that did.
QHash<QString, QString> findHolders(const Snapshot &snapshot, const QString &platform)
{
    QHash<QString, QString> holders;
    for (const TargetSnapshot &target : snapshot.targets) {
        if (target.platform != platform)
            continue;
        for (const ResourceRow &row : target.rows) {
            // Until its references are checked, it may only refer to what it read.
            if (row.state != State::Built || !row.built || (row.built->hasReferences && !target.links.contains(row.id)))
                continue;
            for (const auto &[query, answer] : row.built->observations()) {
                const QString path = Project::sourcePath(target.package, toQString(query.argument));
                if (query.kind == Query::Kind::File && path != row.source && !holders.contains(path)
                    && findProcessor(snapshot.project->processors, row.processor))
                    holders.insert(path, row.source);
            }
        }
    }
    return holders;
}

} // namespace

QHash<const ResourceRow *, QString> findCopies(const Snapshot &snapshot, const QString &platform)
{
    const ProcessorInfos &processors = snapshot.project->processors;
    const ProcessorInfo *forImages = &processorForExtension(processors, u"png"_s);
    const QHash<QString, QString> holders = findHolders(snapshot, platform);
    QHash<const ResourceRow *, QString> copies;
    QSet<const ResourceRow *> referred;
    for (const TargetSnapshot &target : snapshot.targets) {
        if (target.platform != platform || holders.isEmpty())
            continue;
        for (const ResourceRow &row : target.rows) {
            if (row.role == Role::Shipped && holders.contains(row.source)
                && &processorForExtension(processors, extensionOf(row.source).toLower()) == forImages)
                copies.insert(&row, holders[row.source]);
        }
        for (const std::vector<RowIndex> &links : target.links) {
            for (const RowIndex link : links)
                referred.insert(&snapshot.targets[link.target].rows[link.row]);
        }
    }
    for (const ResourceRow *row : std::as_const(referred))
        copies.remove(row);
    return copies;
}

Result<CopiesPlan> planStoppingCopies(const editing::Catalog &catalog, const Snapshot &snapshot,
                                      const QStringList &packages)
{
    const QStringList &platforms = snapshot.project->platforms.names();
    QMap<QString, QStringList> places;
    for (const QString &platform : platforms) {
        for (const auto copies = findCopies(snapshot, platform); const ResourceRow *row : copies.keys()) {
            if (packages.isEmpty() || packages.contains(packageOf(row->source)))
                places[row->source].append(platform);
        }
    }
    CopiesPlan plan{places.keys()};
    for (const auto &[source, where] : places.asKeyValueRange()) {
        const auto steps = editing::planHoldingBack(catalog, source, where == platforms ? QStringList() : where);
        KILN_TRY(steps);
        plan.steps += *steps;
    }
    return plan;
}

} // namespace kiln::sizes
