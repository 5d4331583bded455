#include "ui/previews/variants/variant.h"

#include "core/base/text.h"
#include "ui/previews/content/load_content.h"

namespace kiln::previews {
namespace {

using enum Variant::Role;

Variant sourceVariant(const SnapshotPtr &snapshot, const PlatformRow &entry)
{
    const ResourceRow &row = *entry.row;
    const QString file = snapshot->project->absolute(row.source);
    const ProcessorInfo *info = findProcessor(snapshot->project->processors, row.processor);
    const bool isDrafted =
        snapshot->index && info && !info->draftSettings.isEmpty() && kindOfFile(file) == FileKind::Other;
    return {.role = Source,
            .source = file,
            .row = row,
            .request = {.files = {file},
                        .isSource = true,
                        .identity = isDrafted ? row.processor + file : file,
                        .snapshot = snapshot,
                        .package = entry.target->package,
                        .platform = entry.target->platform,
                        .drafted = isDrafted ? row.source : QString()}};
}

} // namespace

bool Variant::equals(const Variant &other) const
{
    return role != Source && other.role != Source && source == other.source && row.state == other.row.state
           && row.reason == other.row.reason && request.identity == other.request.identity;
}

ContentRequest requestFor(const SnapshotPtr &snapshot, const PlatformRow &entry)
{
    ContentRequest request{.snapshot = snapshot, .package = entry.target->package, .platform = entry.target->platform};
    for (const QString &file : entry.target->outputFiles(*entry.row))
        request.files.append(snapshot->project->absolute(file));
    for (const Output &output : entry.row->built ? entry.row->built->outputs() : std::vector<Output>())
        request.identity += output.content.digest.toString() + toQString(output.tail);
    return request;
}

QList<Variant> blankVariants(const Project &project)
{
    QList<Variant> variants{{.role = Source}};
    for (const QString &platform : project.platforms.names())
        variants.append({.platform = platform});
    return variants;
}

QList<Variant> variantsOf(const LiveSnapshot &live, const QString &package, quint64 resourceId)
{
    const QList<PlatformRow> rows = live.rowsOf(package, resourceId);
    if (rows.isEmpty() || !live.base->project)
        return {};
    const Project &project = *live.base->project;
    const auto generic = std::ranges::find(rows, false, [](const PlatformRow &entry) { return entry.row->isVariant; });
    const bool hasGeneric = generic != rows.end();

    QList<Variant> variants = blankVariants(project);
    variants.first() = sourceVariant(live.base, hasGeneric ? *generic : rows.first());
    for (Variant &variant : std::span(variants).subspan(1)) {
        const QString &platform = variant.platform;
        const auto entry = std::ranges::find(rows, platform, [](const auto &row) { return row.target->platform; });
        if (entry == rows.end())
            continue;
        variant.row = *entry->row;
        if (variant.row.isVariant)
            variant.role = hasGeneric ? Overridden : Exclusive;
        else
            variant.role = platform == project.platforms.name(Platforms::generic) ? Original
                           : hasOwnSettings(*live.base, *entry)                   ? Adapted
                                                                                  : Inherited;
        variant.source = project.absolute(variant.row.source);
        variant.genericSource = hasGeneric ? project.absolute(generic->row->source) : QString();
        variant.request = requestFor(live.base, *entry);
        for (const PlatformRow &other : rows) {
            if (other.row->source == variant.row.source)
                variant.sharers.append(other.target->platform);
        }
    }
    return variants;
}

} // namespace kiln::previews
