#include "core/release/publish/comparison.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"

#include <kiln/package.h>

namespace kiln {
namespace {

/// A resource as one package holds it.
struct Holding
{
    QString name;
    QString type;
    QStringList tags;
    std::vector<Digest> data;
    qint64 size = 0;
    QString picture;
    const StoredTrace *trace = nullptr; ///< Only in a target folder.

    void addFile(const std::string &file, const Content &content)
    {
        data.push_back(content.digest);
        size += content.size;
        if (picture.isEmpty() && (file.ends_with(".ktx2") || file.ends_with(".dds") || file.ends_with(".png")))
            picture = toQString(file);
    }
};

/// By what identifies a resource: its name, its tags other than platforms, and its type.
using Holdings = std::map<QString, Holding>;
using Cause = std::function<QString(const Holding *before, const Holding *after)>;

void add(Holdings &holdings, Holding holding, const Platforms &platforms)
{
    QStringList tags = holding.tags;
    tags.removeIf([&](const QString &tag) { return platforms.ofTag(tag.toStdString()) != 0; });
    tags.sort();
    const QString identity = holding.name + u'\n' + tags.join(u'.') + u'\n' + holding.type;
    holdings.insert_or_assign(identity, std::move(holding));
}

Result<Holdings> readArchive(const QString &path, const Platforms &platforms)
{
    Holdings holdings;
    if (path.isEmpty())
        return holdings;
    const auto package = runtime::Package::open(nativePath(path));
    const auto digests = package ? package->readDigests() : package.error();
    if (!digests)
        return makeError(toQString(digests.error().message));
    for (const runtime::Resource &resource : package->resources()) {
        Holding holding{toQString(resource.name), toQString(resource.type)};
        for (const std::string &tag : resource.tags)
            holding.tags.append(toQString(tag));
        for (const runtime::DataFile &file : resource.files) {
            const auto bytes = file.read();
            if (!bytes)
                return makeError(toQString(bytes.error().message));
            // content.js's packages have no index.
            const auto listed = digests->find(file.name());
            const auto digest = listed == digests->end() ? std::nullopt : Digest::fromHex(toQString(listed->second));
            holding.addFile(file.name(),
                            {digest ? *digest : Digest::of(runtime::asText(*bytes)), qint64(bytes->size())});
        }
        add(holdings, std::move(holding), platforms);
    }
    return holdings;
}

Holdings readTarget(const Survey &survey, const TargetContents &target)
{
    Holdings holdings;
    for (const Placement &placement : survey.database.target(target.name).placements) {
        const StoredTrace &trace = *placement.trace;
        const Resource *resource = target.findStem(trace.key.stem);
        const ResourceName name(trace.key.path);
        Holding holding{.name = toQString(name.name),
                        .type = resource ? target.typeOf(*resource)
                                         : recipeField(survey.database.note(recipeNote(trace.key.recipe)), "type"),
                        .tags = name.tagList(),
                        .trace = &trace};
        for (const Output &output : trace.outputs())
            holding.addFile(stemText(trace.key.stem) + output.tail, output.content);
        add(holdings, std::move(holding), survey.project.platforms);
    }
    return holdings;
}

/// The resources that only `side` has, by their data.
std::map<std::vector<Digest>, const Holding *> onlyIn(const Holdings &side, const Holdings &other)
{
    std::map<std::vector<Digest>, const Holding *> found;
    for (const auto &[identity, holding] : side) {
        if (!other.empty() && holding.size > 0 && !other.contains(identity))
            found.emplace(holding.data, &holding);
    }
    return found;
}

std::vector<ResourceReview> compare(const Holdings &before, const Holdings &after, const Cause &cause)
{
    const auto gone = onlyIn(before, after), arrived = onlyIn(after, before);
    std::vector<ResourceReview> changes;
    const auto note = [&](Change change, const Holding *old, const Holding *now, const QString &reason) {
        const Holding &named = now ? *now : *old;
        changes.push_back({change, named.name, named.type, named.tags, old ? old->size : 0, now ? now->size : 0, reason,
                           old ? old->picture : QString(), now ? now->picture : QString()});
    };
    for (const auto &[identity, now] : after) {
        if (const auto old = before.find(identity); old != before.end()) {
            if (old->second.data != now.data || old->second.tags != now.tags)
                note(Change::Changed, &old->second, &now, cause(&old->second, &now));
        } else if (const auto twin = gone.find(now.data); twin != gone.end() && twin->second->name != now.name) {
            note(Change::Added, nullptr, &now, Tr::tr("renamed from %1").arg(twin->second->name));
        } else {
            note(Change::Added, nullptr, &now, cause(nullptr, &now));
        }
    }
    for (const auto &[identity, old] : before) {
        if (after.contains(identity))
            continue;
        const auto twin = arrived.find(old.data);
        const bool isRenamed = twin != arrived.end() && twin->second->name != old.name;
        note(Change::Removed, &old, nullptr,
             isRenamed ? Tr::tr("renamed to %1").arg(twin->second->name) : cause(&old, nullptr));
    }
    std::ranges::stable_sort(changes, {}, &ResourceReview::change);
    return changes;
}

/// Says why a target's resources differ from the published ones.
class CauseFinder
{
public:
    explicit CauseFinder(Survey &survey) : m_survey(survey) {}

    QString causeOf(const TargetContents &target, const Holding *before, const Holding *after)
    {
        if (!after)
            return whyRemoved(target, *before);
        const TraceKey &now = after->trace->key;
        const QString source = toQString(fileNameOf(now.path));
        if (!before)
            return Tr::tr("%1 is new").arg(source);
        const StoredTrace *old = runThatMade(*before, now);
        if (!old) {
            return before->tags != after->tags
                       ? Tr::tr("it now comes from %1").arg(source)
                       : Tr::tr("the published data was not built here, so the cause is unknown");
        }
        if (old->key.path != now.path)
            return Tr::tr("it now comes from %1, not %2").arg(source, toQString(fileNameOf(old->key.path)));

        QStringList causes;
        if (old->key.source != now.source)
            causes.append(Tr::tr("%1 changed").arg(source));
        if (old->key.recipe != now.recipe)
            causes.append(recipeChange(old->key, now));
        if (const auto change = m_survey.observer.findChange(target, *old))
            causes.append(*change);
        return causes.isEmpty() ? Tr::tr("its processor gave other data from the same input") : causes.join(u"; ");
    }

private:
    static QString whyRemoved(const TargetContents &target, const Holding &before)
    {
        for (const SourceFile *file : target.package.withName(before.name.toStdString())) {
            const Resource *resource = target.findFile(*file);
            if (!resource || ResourceName(file->path).tagList() != before.tags)
                continue;
            if (resource->obstacle)
                return resource->obstacle->reason;
            return Tr::tr("no source of this name has the type %1 now").arg(before.type);
        }
        return Tr::tr("its source is gone");
    }

    QString recipeChange(const TraceKey &old, const TraceKey &now) const
    {
        return old.recipe == now.recipe ? QString()
                                        : describeRecipeChange(m_survey.database.note(recipeNote(old.recipe)),
                                                               m_survey.database.note(recipeNote(now.recipe)));
    }

    /// Other platforms' settings may have given the same data, so this takes the run whose settings are nearest to
    /// today's, and of those the one that was in use last.
    const StoredTrace *runThatMade(const Holding &holding, const TraceKey &now)
    {
        if (m_runsByStem.isEmpty()) {
            for (const TraceTable::Entry &entry : m_survey.database.traces().entries())
                m_runsByStem.insert(entry.trace->key.stem, &entry);
        }
        const auto rank = [&](const TraceTable::Entry *run) {
            return std::pair(-recipeChange(run->trace->key, now).size(), run->usedAt);
        };
        const TraceTable::Entry *best = nullptr;
        for (auto [run, end] = std::as_const(m_runsByStem).equal_range(now.stem); run != end; ++run) {
            const StoredTrace &trace = *(*run)->trace;
            const auto digestOf = [](const Output &output) { return output.content.digest; };
            if (std::ranges::equal(trace.outputs(), holding.data, {}, digestOf)
                && ResourceName(trace.key.path).tagList() == holding.tags && (!best || rank(*run) > rank(best)))
                best = *run;
        }
        return best ? best->trace.get() : nullptr;
    }

    Survey &m_survey;
    QMultiHash<quint64, const TraceTable::Entry *> m_runsByStem;
};

void fill(PackageReview &package, const Result<Holdings> &before, const Result<Holdings> &after, const Cause &cause,
          Diagnostics &warnings)
{
    if (before && after) {
        package.resources = compare(*before, *after, cause);
        return;
    }
    warnings.append(makeWarning(Tr::tr("The changes in %1 (%2) cannot be listed, since a package cannot be read: %3")
                                    .arg(package.name, package.platform, (before ? after : before).error().message)));
}

} // namespace

void listChanges(Review &review, Survey &survey, const Monitor &monitor, Diagnostics &warnings)
{
    CauseFinder finder(survey);
    for (PackageReview &package : review.packages) {
        if (package.change == Change::Unchanged || monitor.isCancelled())
            continue;
        const auto before = readArchive(package.pathBefore, survey.project.platforms);
        const auto &targets = survey.index->targets;
        const auto target =
            std::ranges::find(targets, std::pair(package.name, package.platform), &TargetContents::name);
        if (target == targets.end()) {
            const auto cause = [](auto, auto) { return Tr::tr("the project no longer has this package or platform"); };
            fill(package, before, Holdings(), cause, warnings);
        } else {
            const auto cause = [&](auto old, auto now) { return finder.causeOf(*target, old, now); };
            fill(package, before, readTarget(survey, *target), cause, warnings);
        }
    }
}

void listChanges(Review &review, const Platforms &platforms, const QString &origin, const Monitor &monitor,
                 Diagnostics &warnings)
{
    const QString taken = Tr::tr("as in %1").arg(origin), absent = Tr::tr("not in %1").arg(origin);
    for (PackageReview &package : review.packages) {
        if (package.change != Change::Unchanged && !monitor.isCancelled())
            fill(
                package, readArchive(package.pathBefore, platforms), readArchive(package.path, platforms),
                [&](const Holding *, const Holding *after) { return after ? taken : absent; }, warnings);
    }
}

} // namespace kiln
