#include <kiln/package.h>

#include "reference.h"
#include "storage.h"

#include <kiln/json.h>
#include <kiln/sha256.h>

namespace kiln::runtime {

struct Package::Data
{
    std::unique_ptr<Storage> storage;
    std::filesystem::path path;
    std::string name;
    std::string platform;
    std::vector<Resource> resources;
    ResourceIndex index;
};

namespace {

Expected<Resource> readResource(const Json &json, const Storage &storage)
{
    if (!json["name"].isString() || !json["type"].isString() || !json["data"].isArray())
        return Error{"a resource lacks its name, type or data"};

    Resource resource{std::string(json["name"].toString()), std::string(json["type"].toString()), {}, {}};
    for (const Json &tag : json["tags"].items()) {
        // content.js writes no tags as [""].
        if (!tag.toString().empty())
            resource.tags.emplace_back(tag.toString());
    }
    for (const Json &file : json["data"].items()) {
        std::string name(file.toString());
        if (!storage.accepts(name))
            return Error{resource.name + " names the file \"" + name + "\", which is not in the package"};
        resource.files.emplace_back(std::move(name), storage);
    }
    return resource;
}

Expected<std::unique_ptr<Storage>> openStorage(const std::filesystem::path &path)
{
    if (std::error_code error; std::filesystem::is_directory(path, error))
        return Storage::forFolder(path);
    auto file = MappedFile::open(path);
    if (!file)
        return file.error();
    const Bytes archive = file->bytes();
    return Storage::forArchive(archive, std::move(*file));
}

Expected<void> verifyFile(const DataFile &file, const FileDigests &digests)
{
    const auto digest = digests.find(file.name());
    if (digest == digests.end())
        return Error{"package.index gives no SHA-256 for " + file.name()};
    const auto bytes = file.read();
    if (!bytes)
        return bytes.error();
    if (Sha256::hexOf(*bytes) != digest->second)
        return Error{file.name() + " is damaged: its SHA-256 is not the one in package.index"};
    return {};
}

} // namespace

Expected<Package> Package::open(const std::filesystem::path &path)
{
    auto storage = openStorage(path);
    auto package = storage ? load(std::move(*storage), path) : storage.error();
    if (!package)
        return package.error().in(toUtf8(path));
    return package;
}

Expected<Package> Package::view(Bytes archive)
{
    auto storage = Storage::forArchive(archive);
    return storage ? load(std::move(*storage), {}) : storage.error();
}

Expected<Package> Package::load(std::unique_ptr<Storage> storage, const std::filesystem::path &path)
{
    const auto text = storage->read(manifestName);
    if (!text)
        return text.error();
    const auto parsed = Json::parse(asText(*text));
    if (!parsed)
        return parsed.error().in(manifestName);
    const Json &manifest = *parsed;
    if (!manifest["resources"].isArray())
        return Error{"it has no list of resources"}.in(manifestName);

    auto data = std::make_shared<Data>();
    data->path = path;
    data->name = manifest["packageName"].toString();
    data->platform = manifest["platform"].toString();
    data->resources.reserve(manifest["resources"].items().size());
    for (const Json &json : manifest["resources"].items()) {
        auto resource = readResource(json, *storage);
        if (!resource)
            return resource.error().in(manifestName);
        data->resources.push_back(std::move(*resource));
    }
    for (const Resource &resource : data->resources)
        data->index.add(resource);
    data->storage = std::move(storage);
    return Package(std::move(data));
}

const std::string &Package::name() const
{
    return m_data->name;
}

const std::string &Package::platform() const
{
    return m_data->platform;
}

const std::filesystem::path &Package::path() const
{
    return m_data->path;
}

std::span<const Resource> Package::resources() const
{
    return m_data->resources;
}

const Resource *Package::find(std::string_view name, std::string_view tag, std::string_view type) const
{
    return m_data->index.find(withinPackage(name, m_data->name).value_or(name), tag, type);
}

std::span<const Resource *const> Package::findAll(std::string_view name, std::string_view tag) const
{
    return m_data->index.findAll(name, tag);
}

std::string_view Package::indexText() const
{
    const auto text = m_data->storage->read(indexName);
    return text ? asText(*text) : std::string_view();
}

Expected<FileDigests> Package::readDigests() const
{
    FileDigests digests;
    const auto text = m_data->storage->read(indexName);
    if (!text)
        return digests;
    const auto parsed = Json::parse(asText(*text));
    if (!parsed)
        return parsed.error().in(indexName);
    const Json &index = *parsed;
    if (index["format"].toString() != "kiln-index" || index["version"].toNumber() != 1)
        return Error{"this runtime reads only version 1 of kiln-index"}.in(indexName);
    for (const auto &[name, file] : index["files"].members())
        digests.emplace(name, file["sha256"].toString());
    return digests;
}

Expected<void> Package::verify() const
{
    const std::string fileName = toUtf8(path().filename());
    if (const auto digest = digestInName(fileName, ".package"))
        return verify(*digest);

    const auto digests = readDigests();
    if (!digests)
        return digests.error();
    for (const Resource &resource : resources()) {
        for (const DataFile &file : resource.files) {
            if (const auto verified = verifyFile(file, *digests); !verified)
                return verified.error().in(resource.name);
        }
    }
    return {};
}

Expected<void> Package::verify(std::string_view sha256) const
{
    const Bytes archive = m_data->storage->archive();
    if (archive.empty())
        return Error{"a target folder has no digest of its own"}.in(name());
    if (const std::string actual = Sha256::hexOf(archive); actual != sha256)
        return Error{"the package is damaged: its SHA-256 is " + actual + ", not " + std::string(sha256)}.in(name());
    return {};
}

bool Package::isOutdated() const
{
    return m_data->storage->isOutdated();
}

} // namespace kiln::runtime
