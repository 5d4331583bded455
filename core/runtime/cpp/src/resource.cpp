#include <kiln/resource.h>

#include "reference.h"
#include "storage.h"

#include <algorithm>

namespace kiln::runtime {

Expected<Bytes> DataFile::read() const
{
    return m_storage->read(m_name);
}

bool Resource::hasTag(std::string_view tag) const
{
    return std::ranges::find(tags, tag) != tags.end();
}

const DataFile *Resource::file(std::string_view suffix) const
{
    const auto found = std::ranges::find_if(files, [&](const DataFile &file) { return file.name().ends_with(suffix); });
    return found == files.end() ? nullptr : &*found;
}

Expected<Bytes> Resource::read(std::string_view suffix) const
{
    if (const DataFile *found = file(suffix))
        return found->read();
    return Error{name + " has no file that ends in \"" + std::string(suffix) + '"'};
}

size_t ResourceIndex::Hash::operator()(const Key &key) const
{
    const std::hash<std::string_view> hash;
    return hash(key.first) * 31 + hash(key.second);
}

void ResourceIndex::add(const Resource &resource)
{
    m_resources[{resource.name, {}}].push_back(&resource);
    for (const std::string &tag : resource.tags) {
        auto &tagged = m_resources[{resource.name, tag}];
        if (tagged.empty() || tagged.back() != &resource)
            tagged.push_back(&resource);
    }
}

std::span<const Resource *const> ResourceIndex::findAll(std::string_view name, std::string_view tag) const
{
    const auto found = m_resources.find({name, tag});
    return found == m_resources.end() ? std::span<const Resource *const>() : found->second;
}

const Resource *ResourceIndex::find(std::string_view name, std::string_view tag, std::string_view type) const
{
    for (const Resource *resource : findAll(name, tag)) {
        if (type.empty() || resource->type == type)
            return resource;
    }
    const Reference reference(name);
    for (const Resource *resource : findAll(reference.name(), tag)) {
        if ((type.empty() || resource->type == type) && reference.means(*resource))
            return resource;
    }
    return nullptr;
}

} // namespace kiln::runtime
