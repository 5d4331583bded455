#include "core/publish/package_stager.h"

#include "core/publish/archive_writer.h"

namespace kiln {
namespace {

QString fileNameOf(const Digest &digest)
{
    return digest.toString() + ".package";
}

Result<void> checkReadsBack(const AtomicFile &file, const Content &expected, const QString &folder)
{
    const auto content = streamFile(file.temporaryPath());
    if (!content || *content != expected)
        return makeError(Tr::tr("A package did not read back as it was written. Check this disk."), folder);
    return {};
}

} // namespace

QByteArray PackageStager::noteName(const TargetPlan &plan) const
{
    return ("archive/" + plan.contents->name.first + '/' + plan.contents->name.second).toUtf8();
}

std::string PackageStager::publishedFile(const QString &name) const
{
    return (m_channel.folder + '/' + name).toStdString();
}

std::optional<Content> PackageStager::findPublished(const TargetPlan &plan) const
{
    const QByteArrayList note = m_survey.database.note(noteName(plan)).split(' ');
    const auto digest = Digest::fromHex(QString::fromLatin1(note.value(1)));
    if (!digest || note[0] != listingIdentity(m_survey, plan))
        return std::nullopt;
    const auto found = m_survey.database.digests().look(publishedFile(fileNameOf(*digest)));
    if (!found || !*found || (*found)->digest != *digest)
        return std::nullopt;
    return Content{*digest, (*found)->stamp.size};
}

Result<StagedPackage> PackageStager::stage(const TargetPlan &plan, const TargetLinks &links)
{
    const auto &[package, platform] = plan.contents->name;
    StagedPackage staged{{.name = package,
                          .platform = platform,
                          .resources = int(m_survey.database.target({package, platform}).placements.size())},
                         &plan};
    auto content = findPublished(plan);
    if (!content) {
        if (!m_dryRun) {
            auto file = AtomicFile::create(
                (m_channel.stagingFolder + '/' + package + '.' + platform + ".package").toStdString());
            KILN_TRY(file);
            staged.archive.emplace(std::move(*file));
        }
        const auto written = writeArchive(makeListing(m_survey, plan, links), plan.folder.path(),
                                          [&](QByteArrayView piece) -> Result<void> {
                                              m_bytesWritten += piece.size();
                                              if (m_monitor.isCancelled())
                                                  return makeError(Tr::tr("The publish was cancelled."));
                                              return staged.archive ? staged.archive->write(piece) : Result<void>();
                                          });
        KILN_TRY(written);
        if (staged.archive)
            KILN_TRY(checkReadsBack(*staged.archive, *written, m_channel.stagingFolder));
        content = *written;
        m_survey.database.setNote(noteName(plan),
                                  listingIdentity(m_survey, plan) + ' ' + content->digest.toString().toLatin1());
    }
    staged.package.file = fileNameOf(content->digest);
    staged.package.size = content->size;
    return staged;
}

Result<void> PackageStager::release(StagedPackage &staged) const
{
    if (!staged.archive)
        return {};
    const std::string published = publishedFile(staged.package.file);
    if (disk::status(m_channel.stagingFolder.toStdString()).device
            == disk::status(m_channel.folder.toStdString()).device
        && staged.archive->commitAs(published, AtomicFile::Durability::Synced))
        return {};
    // A rename cannot cross file systems, nor mounts of one.
    auto copy = AtomicFile::create(published);
    KILN_TRY(copy);
    KILN_TRY(streamFile(staged.archive->temporaryPath(), [&](QByteArrayView piece) { return copy->write(piece); }));
    KILN_TRY(checkReadsBack(*copy, {*Digest::fromHex(staged.package.file.section(u'.', 0, 0)), staged.package.size},
                            m_channel.folder));
    return copy->commit(AtomicFile::Durability::Synced);
}

} // namespace kiln
