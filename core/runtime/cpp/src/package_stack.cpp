#include <kiln/package_stack.h>

#include "reference.h"

#include <algorithm>

namespace kiln::runtime {

namespace {

std::vector<std::string> variantTags(const Resource &resource, const Package &package)
{
    std::vector<std::string> tags = resource.tags;
    std::erase_if(tags, [&](const std::string &tag) { return equalIgnoringCase(tag, package.platform()); });
    std::ranges::sort(tags);
    return tags;
}

std::string identityOf(const Resource &resource, const Package &package)
{
    std::string identity = resource.name + '\0' + resource.type;
    for (const std::string &tag : variantTags(resource, package))
        identity += '\0' + tag;
    return identity;
}

/// A file with no digest counts as changed, since nothing says otherwise.
bool hasSameData(const Resource &before, const FileDigests &oldDigests, const Resource &after,
                 const FileDigests &newDigests)
{
    return std::ranges::equal(before.files, after.files, [&](const DataFile &oldFile, const DataFile &newFile) {
        const auto oldDigest = oldDigests.find(oldFile.name());
        const auto newDigest = newDigests.find(newFile.name());
        return oldDigest != oldDigests.end() && newDigest != newDigests.end() && *oldDigest == *newDigest;
    });
}

Expected<void> appendChanges(const Package &before, const Package &after, std::vector<Change> &changes)
{
    const auto oldDigests = before.readDigests();
    const auto newDigests = after.readDigests();
    KILN_RUNTIME_TRY(oldDigests);
    KILN_RUNTIME_TRY(newDigests);

    std::unordered_map<std::string, const Resource *> unmatched;
    for (const Resource &resource : before.resources())
        unmatched.emplace(identityOf(resource, before), &resource);
    for (const Resource &resource : after.resources()) {
        const auto old = unmatched.extract(identityOf(resource, after));
        if (!old || !hasSameData(*old.mapped(), *oldDigests, resource, *newDigests))
            changes.push_back({Change::Kind::Changed, after.name(), resource.name, resource.type, resource.tags});
    }
    for (const Resource &resource : before.resources()) {
        if (unmatched.contains(identityOf(resource, before)))
            changes.push_back({Change::Kind::Removed, before.name(), resource.name, resource.type, resource.tags});
    }
    return {};
}

} // namespace

void PackageStack::push(Package package)
{
    m_layers.push_back(std::move(package));
    rebuildIndex();
}

const Resource *PackageStack::find(std::string_view name, std::string_view tag, std::string_view type) const
{
    if (const Resource *found = m_index.find(name, tag, type))
        return found;
    const auto named = std::find_if(m_layers.rbegin(), m_layers.rend(),
                                    [&](const Package &layer) { return withinPackage(name, layer.name()); });
    return named == m_layers.rend() ? nullptr : named->find(name, tag, type);
}

bool PackageStack::remove(std::string_view packageName)
{
    const std::string name(packageName); // The view may be of a layer that is about to go.
    const bool found = std::erase_if(m_layers, [&](const Package &layer) { return layer.name() == name; }) > 0;
    rebuildIndex();
    return found;
}

Expected<std::vector<Change>> PackageStack::reload()
{
    std::vector<Package> layers = m_layers;
    std::vector<Change> changes;
    bool reopened = false;
    for (Package &layer : layers) {
        if (!layer.isOutdated())
            continue;
        const auto current = Package::open(layer.path());
        if (!current)
            return current.error();
        KILN_RUNTIME_TRY(appendChanges(layer, *current, changes));
        layer = *current;
        reopened = true;
    }
    if (reopened) {
        m_layers = std::move(layers);
        rebuildIndex();
    }
    return changes;
}

void PackageStack::rebuildIndex()
{
    struct Winner
    {
        const Resource *resource;
        size_t tagCount;
    };
    std::vector<Winner> winners;
    std::unordered_map<std::string, size_t> places;
    for (const Package &layer : m_layers) {
        for (const Resource &resource : layer.resources()) {
            const auto [place, isNew] = places.try_emplace(identityOf(resource, layer), winners.size());
            if (isNew)
                winners.push_back({&resource, variantTags(resource, layer).size()});
            else
                winners[place->second].resource = &resource;
        }
    }

    m_resources.clear();
    for (const Winner &winner : winners)
        m_resources.push_back(winner.resource);

    std::ranges::stable_sort(winners, {}, &Winner::tagCount);
    m_index = {};
    for (const Winner &winner : winners)
        m_index.add(*winner.resource);
}

} // namespace kiln::runtime
