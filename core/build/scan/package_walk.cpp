#include "core/build/scan/package_walk.h"

#include "core/base/text.h"
#include "core/build/scan/merge_leftovers.h"
#include "core/build/store/file_digests.h"
#include "core/project/paths.h"

namespace kiln {
namespace {

std::string joined(const std::string &folder, std::string_view name)
{
    std::string path;
    path.reserve(folder.size() + 1 + name.size());
    return folder.empty() ? std::string(name) : std::move(path.append(folder).append(1, '/').append(name));
}

bool isAscii(std::string_view text)
{
    return std::ranges::none_of(text, [](char letter) { return letter & 0x80; });
}

std::string toNfc(const std::string &name)
{
    return isAscii(name) ? name : toQString(name).normalized(QString::NormalizationForm_C).toStdString();
}

template <typename Entry>
void dropMergeLeftovers(std::vector<Entry> &entries)
{
    std::vector<std::string_view> names(entries.size());
    std::ranges::transform(entries, names.begin(), [](const Entry &entry) { return std::string_view(entry.name); });
    if (const auto leftovers = findMergeLeftovers(names); !leftovers.empty())
        std::erase_if(entries, [&](const Entry &entry) { return leftovers.contains(entry.name); });
}

} // namespace

void PackageWalk::run()
{
    m_ancestors = disk::foldersAbove(m_package.folder + '/');
    walk({}, -1);
    linkFamilies();
}

void PackageWalk::warn(const QString &message, std::string_view path)
{
    m_package.warnings.append(
        makeWarning(message, path.empty() ? Project::sourceFolder(m_package.name) : m_package.projectPath(path)));
}

Result<SettingsFile> PackageWalk::loadSettings(const Place &file) const
{
    return SettingsFile::load(m_project, m_package.projectPath(file.onDisk));
}

void PackageWalk::pretendMoves(const Place &folder, std::vector<Entry> &entries) const
{
    const QString here = m_package.projectPath(folder.path.empty() ? folder.path : folder.path + '/');
    std::erase_if(entries,
                  [&](const Entry &entry) { return m_moved.paths().contains(here + toQString(toNfc(entry.name))); });
    for (const auto &[from, to] : m_moved.paths().asKeyValueRange()) {
        if (!to.startsWith(here))
            continue;
        const std::string name = to.sliced(here.size()).section(u'/', 0, 0).toStdString();
        if (to.indexOf(u'/', here.size()) < 0) {
            const std::string origin = onDisk(m_project.root, from).toStdString();
            entries.push_back({name, disk::status(origin), origin});
        } else if (std::ranges::none_of(entries, [&](const Entry &entry) { return toNfc(entry.name) == name; })) {
            entries.push_back({name, {.kind = disk::Kind::Folder}});
        }
    }
}

void PackageWalk::walk(const Place &folder, int scope)
{
    const std::string absolute = disk::isAbsolute(folder.onDisk) ? folder.onDisk
                                 : folder.onDisk.empty()         ? m_package.folder
                                                                 : joined(m_package.folder, folder.onDisk);
    std::vector<Entry> entries;
    const auto listed = disk::listFolder(
        absolute, [](std::string_view name) { return !name.starts_with('.'); },
        [&](std::string_view name, const disk::Status &status) {
            if (!isLitter(name, status.kind == disk::Kind::Folder))
                entries.push_back({std::string(name), status});
        });
    const auto isUnreadable = [](const Entry &entry) { return entry.status.kind == disk::Kind::Unreadable; };
    const bool isPretended = !m_moved.paths().isEmpty();
    if (isPretended)
        pretendMoves(folder, entries);
    if ((!listed && !isPretended) || (!entries.empty() && std::ranges::all_of(entries, isUnreadable))) {
        warn(Tr::tr("Cannot read this folder, so what was built from it stays as it is. Check its permissions."),
             folder.path);
        m_package.m_unreadable.push_back(folder.path);
        return;
    }
    std::ranges::sort(entries, {}, &Entry::name);
    dropMergeLeftovers(entries);

    const auto placeOf = [&](const Entry &entry) {
        return Place{joined(folder.path, toNfc(entry.name)),
                     entry.origin.empty() ? joined(folder.onDisk, entry.name) : entry.origin};
    };
    std::erase_if(entries, [&](const Entry &entry) { return entry.status.isLink && !mayFollow(placeOf(entry)); });
    const auto isDefaults = [](const Entry &entry) {
        return entry.name.size() == SettingsFile::folderDefaults.size()
               && foldCase(entry.name) == SettingsFile::folderDefaults;
    };
    if (const auto defaults = std::ranges::find_if(entries, isDefaults); defaults != entries.end()) {
        const Place place = placeOf(*defaults);
        m_package.scopes.push_back({scope, place.path, loadSettings(place)});
        scope = int(m_package.scopes.size()) - 1;
        entries.erase(defaults);
    }

    const quint64 folderKey = fingerprint(absolute);
    for (const Entry &entry : entries) {
        const auto &[name, status, origin] = entry;
        Place place = placeOf(entry);
        if (status.isLink)
            m_package.links.push_back(place.path);
        if (isRefusedByWindows(name))
            warn(Tr::tr("Windows cannot hold this name, so nobody there can check the project out. Rename it."),
                 place.path);
        if (!isAscii(name) && !QByteArrayView(name).isValidUtf8()) {
            warn(Tr::tr("This name is not valid UTF-8, so it is left out. Rename it."), place.path);
        } else if (status.kind == disk::Kind::Folder) {
            enter(place, status, scope);
        } else if (status.kind == disk::Kind::File) {
            addFile(std::move(place), FileDigests::keyOf(folderKey, name, status.stamp), status.stamp.size, scope);
        } else if (status.kind == disk::Kind::Unreadable) {
            warn(Tr::tr("Cannot look at this, so what was built from it stays as it is. Check its permissions."),
                 place.path);
            m_package.m_unreadable.push_back(place.path);
        } else if (status.kind == disk::Kind::Other) {
            warn(Tr::tr("This is neither a file nor a folder, so it is left out."), place.path);
        } else if (isLink(toQString(joined(absolute, name)))) {
            warn(Tr::tr("This link leads nowhere. Mend it, or delete it."), place.path);
        }
    }
}

bool PackageWalk::mayFollow(const Place &link)
{
    const auto allowed = m_bounds.checkLink(
        toQString(disk::isAbsolute(link.onDisk) ? link.onDisk : joined(m_package.folder, link.onDisk)));
    if (!allowed) {
        warn(Tr::tr("This link %1, so it is left out. If that is meant to ship, put a copy here instead.")
                 .arg(allowed.error().message),
             link.path);
    }
    return bool(allowed);
}

void PackageWalk::enter(const Place &folder, const disk::Status &status, int scope)
{
    const std::pair identity(status.device, status.stamp.inode);
    const bool isYetToBeMade = status.stamp == disk::Stamp();
    if (!isYetToBeMade && std::ranges::find(m_ancestors, identity) != m_ancestors.end())
        return warn(Tr::tr("This link leads back to a folder that holds it, so it is not followed."), folder.path);
    const auto found = [this] { return m_package.files.size() + m_package.emptyFolders.size(); };
    const size_t before = found();
    m_ancestors.push_back(identity);
    walk(folder, scope);
    m_ancestors.pop_back();
    if (found() == before)
        m_package.emptyFolders.push_back(folder.path);
}

void PackageWalk::addFile(Place place, quint64 stampKey, qint64 size, int scope)
{
    const ResourceName name(place.path);
    if (name.extension.size() == 4 && foldCase(name.extension) == SettingsFile::suffix.substr(1)) {
        const std::string subject = place.path.substr(0, place.path.size() - SettingsFile::suffix.size());
        m_package.sidecars.emplace(ResourceName(subject).family(m_project.platforms),
                                   SourcePackage::Sidecar{subject, loadSettings(place)});
        return;
    }
    checkTags(name, place.path);
    auto extension = m_extensions.find(name.extension);
    if (extension == m_extensions.end()) {
        extension = m_extensions.emplace(name.extension, int(m_package.extensions.size())).first;
        m_package.extensions.append(toQString(name.extension));
    }
    if (place.onDisk != place.path)
        m_package.m_diskPaths.insert(int(m_package.files.size()), place.onDisk);
    SourceFile file{
        {},   stampKey, size, name.family(m_project.platforms), name.platforms(m_project.platforms), extension->second,
        scope};
    file.path = std::move(place.path);
    m_package.files.push_back(std::move(file));
}

void PackageWalk::checkTags(const ResourceName &name, std::string_view path)
{
    for (const std::string_view tag : name.tags) {
        auto known = m_mistypedTags.find(tag);
        if (known == m_mistypedTags.end()) {
            const bool isPlatform = m_project.platforms.ofTag(tag) != 0;
            known = m_mistypedTags
                        .emplace(tag, isPlatform ? QString() : mistypedPlatform(toQString(tag), m_project.platforms))
                        .first;
        }
        if (!known->second.isEmpty()) {
            warn(Tr::tr("\"%1\" is not a platform, so this file ships everywhere. Did you mean \"%2\"?")
                     .arg(toQString(tag), known->second),
                 path);
        }
    }
}

void PackageWalk::linkFamilies()
{
    auto &files = m_package.files;
    auto &first = m_package.m_firstInFamily;
    first.clear(files.size());
    for (int index = int(files.size()) - 1; index >= 0; --index)
        files[index].nextInFamily = first.put(files, index);
    for (const auto &[family, sidecar] : m_package.sidecars) {
        if (first.find(files, family) < 0 || ResourceName(sidecar.subject).extension.empty()) {
            warn(Tr::tr("There is no file \"%1\" for these settings. Name them after a file with its extension, or "
                        "defaults.kiln.")
                     .arg(toQString(fileNameOf(sidecar.subject))),
                 sidecar.subject + std::string(SettingsFile::suffix));
        }
    }
}

} // namespace kiln
