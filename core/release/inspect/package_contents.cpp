#include "core/release/inspect/package_contents.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"

#include <kiln/package.h>
#include <kiln/tar.h>

#include <QFileInfo>

namespace kiln {

struct PackageContents::Storage
{
    QFile mapped;
    QByteArrayView archive; ///< Empty for a folder.
    QHash<QString, QByteArrayView> members;
    std::optional<runtime::Package> package;
};

namespace {

Diagnostic notAPackage(const runtime::Error &error)
{
    return makeError(Tr::tr("This is not a whole package (%1). Name a .package file or a .target folder.")
                         .arg(toQString(error.message)));
}

Result<void> inPieces(QByteArrayView bytes, const ByteSink &sink)
{
    constexpr qsizetype pieceSize = 4 << 20;
    for (qsizetype from = 0; from < bytes.size(); from += pieceSize)
        KILN_TRY(sink(bytes.mid(from, pieceSize)));
    return {};
}

ByteSink hashingInto(Hasher &hasher, const std::atomic<bool> *cancel)
{
    return [&hasher, cancel](QByteArrayView piece) -> Result<void> {
        if (cancel && *cancel)
            return makeError(Tr::tr("Cancelled."));
        hasher.add(piece);
        return {};
    };
}

} // namespace

QString taggedName(const QString &name, const QStringList &tags)
{
    return tags.isEmpty() ? name : name + u'.' + tags.join(u'.');
}

Result<PackageContentsPtr> PackageContents::open(const QString &path)
{
    auto contents = std::make_shared<PackageContents>();
    contents->path = path;
    contents->m_storage = std::make_shared<Storage>();
    const disk::Kind kind = disk::status(path.toStdString()).kind;
    if (kind == disk::Kind::Missing)
        return makeError(Tr::tr("There is no such package."), path);
    if (kind != disk::Kind::File && kind != disk::Kind::Folder)
        return makeError(Tr::tr("This is not a file or a folder that Kiln can read."), path);
    if (const auto opened = kind == disk::Kind::File ? contents->openArchive() : contents->openFolder(); !opened)
        return opened.error().inFile(path);
    return contents;
}

Result<void> PackageContents::openArchive()
{
    QFile &file = m_storage->mapped;
    file.setFileName(path);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (file.isOpen() && file.size() == 0)
        return makeError(Tr::tr("The file is empty. Copy or download the package again."));
    if (!bytes)
        return makeError(Tr::tr("The package cannot be read: %1.").arg(file.errorString()));
    size = file.size();
    const QByteArrayView archive = m_storage->archive = {bytes, size};
    if (archive.startsWith("\x1F\x8B") || archive.startsWith("\x28\xB5\x2F\xFD"))
        return makeError(Tr::tr("This file is compressed. Open the plain .package beside it, or decompress it first."));

    const runtime::Bytes view = std::as_bytes(std::span(bytes, size_t(size)));
    const auto members = runtime::tar::readMembers(view);
    auto package = members ? runtime::Package::view(view) : members.error();
    if (!package)
        return notAPackage(package.error());
    m_storage->package = std::move(*package);
    // Of two members with one name the later counts, as in a game and in tar.
    for (const runtime::tar::Member &member : *members) {
        const QString memberName = toQString(member.name);
        if (!m_storage->members.contains(memberName))
            files.push_back({memberName});
        m_storage->members.insert(memberName, member.data);
    }
    for (PackedFile &packed : files)
        packed.size = m_storage->members.value(packed.name).size();
    listResources();
    return {};
}

Result<void> PackageContents::openFolder()
{
    if (!QFileInfo::exists(path + "/package.manifest"))
        return notAPackage({Tr::tr("it has no package.manifest").toStdString()});
    auto package = runtime::Package::open(nativePath(path));
    if (!package)
        return notAPackage(package.error());
    m_storage->package = std::move(*package);
    listResources();

    for (const QString &describing : {u"package.manifest"_s, u"package.index"_s}) {
        if (const QFileInfo info(path + '/' + describing); info.isFile())
            files.push_back({describing, info.size()});
    }
    QSet<QString> seen;
    for (const PackedResource &resource : resources) {
        for (const PackedFile &packed : resource.files) {
            if (!seen.contains(packed.name))
                files.push_back(packed);
            seen.insert(packed.name);
        }
    }
    for (const PackedFile &packed : files)
        size += packed.size;
    return {};
}

void PackageContents::listResources()
{
    const runtime::Package &package = *m_storage->package;
    name = toQString(package.name());
    platform = toQString(package.platform());
    resources.reserve(package.resources().size());
    const std::string folder = path.toStdString() + '/';
    for (const runtime::Resource &listed : package.resources()) {
        PackedResource resource{toQString(listed.name), toQString(listed.type)};
        for (const std::string &tag : listed.tags)
            resource.tags.append(toQString(tag));
        for (const runtime::DataFile &data : listed.files) {
            // Reading a folder's file would keep it in memory.
            const qint64 bytes =
                m_storage->archive.isEmpty() ? disk::status(folder + data.name()).stamp.size : std::ssize(*data.read());
            resource.files.push_back({toQString(data.name()), bytes});
            resource.size += bytes;
        }
        resources.push_back(std::move(resource));
    }
}

Result<void> PackageContents::read(const QString &file, const ByteSink &sink) const
{
    if (!m_storage->archive.isEmpty())
        return inPieces(std::as_const(m_storage->members).value(file), sink);
    KILN_TRY(streamFile((path + '/' + file).toStdString(), sink));
    return {};
}

Result<QHash<QString, QString>> PackageContents::digests() const
{
    const auto listed = m_storage->package->readDigests();
    if (!listed)
        return notAPackage(listed.error()).inFile(path);
    QHash<QString, QString> all;
    for (const auto &[file, digest] : *listed)
        all.insert(toQString(file), toQString(digest));
    return all;
}

Result<PackageContents::Integrity> PackageContents::verify(const std::atomic<bool> *cancel) const
{
    const auto named = Digest::fromHex(QFileInfo(path).completeBaseName());
    if (!named || m_storage->archive.isEmpty())
        return verifyFiles(cancel);
    Hasher hasher;
    KILN_TRY(inPieces(m_storage->archive, hashingInto(hasher, cancel)));
    if (hasher.finish() == *named)
        return Integrity::Intact;
    KILN_TRY(verifyFiles(cancel));
    return makeError(Tr::tr("The package is damaged: its SHA-256 is not the one in its name. Get a fresh copy."), path);
}

Result<PackageContents::Integrity> PackageContents::verifyFiles(const std::atomic<bool> *cancel) const
{
    const auto expected = digests();
    KILN_TRY(expected);
    if (std::ranges::find(files, u"package.index"_s, &PackedFile::name) == files.end())
        return Integrity::Unknown;
    Hasher hasher;
    for (const PackedResource &resource : resources) {
        for (const PackedFile &file : resource.files) {
            KILN_TRY(read(file.name, hashingInto(hasher, cancel)));
            if (hasher.finish().toString() != expected->value(file.name))
                return makeError(Tr::tr("The package is damaged: %1 does not have the SHA-256 in package.index. Get a "
                                        "fresh copy.")
                                     .arg(taggedName(resource.name, resource.tags)),
                                 path);
        }
    }
    return Integrity::Intact;
}

} // namespace kiln
