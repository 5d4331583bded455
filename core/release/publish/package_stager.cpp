#include "core/release/publish/package_stager.h"

#include "core/base/text.h"
#include "core/release/publish/archive_writer.h"

namespace kiln {
namespace {

QString fileNameOf(const Digest &digest)
{
    return digest.toString() + ".package";
}

QByteArray noteName(const TargetPlan &plan)
{
    return ("archive/" + plan.contents->name.first + '/' + plan.contents->name.second).toUtf8();
}

QByteArray copiesNoteName(const PublishedPackage &package)
{
    return ("copies/" + package.name + '/' + package.platform).toUtf8();
}

} // namespace

std::optional<Content> PackageStager::findPublished(const TargetPlan &plan) const
{
    const QByteArrayList note = m_survey.database.note(noteName(plan)).split(' ');
    const auto digest = Digest::fromHex(QString::fromLatin1(note.value(1)));
    if (!digest || note[0] != packageIdentity(m_survey, plan))
        return std::nullopt;
    return findInChannel(*digest);
}

std::optional<Content> PackageStager::findInChannel(const Digest &digest) const
{
    const auto found = m_survey.database.digests().look(m_channel.path(fileNameOf(digest)).toStdString());
    if (!found || !*found || (*found)->digest != digest)
        return std::nullopt;
    return Content{digest, (*found)->stamp.size};
}

Result<Content> PackageStager::write(const TargetPlan &plan, StagedPackage &staged)
{
    std::optional<AtomicFile> archive;
    if (!m_workFolder.isEmpty()) {
        auto file = AtomicFile::create(
            (m_workFolder + '/' + staged.package.name + '.' + staged.package.platform + ".package").toStdString());
        KILN_TRY(file);
        archive.emplace(std::move(*file));
    }
    const auto content = writeArchive(m_survey, plan, [&](QByteArrayView piece) -> Result<void> {
        m_bytesWritten += piece.size();
        if (m_monitor.isCancelled())
            return cancellation();
        return archive ? archive->write(piece) : Result<void>();
    });
    KILN_TRY(content);
    if (archive) {
        staged.files.push_back({fileNameOf(content->digest), *content, std::move(*archive)});
        staged.archive = staged.files.back().path();
        KILN_TRY(staged.files.back().checkReadsBack());
    }
    m_survey.database.setNote(noteName(plan),
                              packageIdentity(m_survey, plan) + ' ' + content->digest.toString().toLatin1());
    return *content;
}

Result<void> PackageStager::stage(const TargetPlan &plan, StagedPackage &staged)
{
    const auto &[package, platform] = plan.contents->name;
    staged.package = {.name = package,
                      .platform = platform,
                      .resources = int(m_survey.database.target({package, platform}).placements.size())};
    staged.origin = toQString(plan.folder.path());
    staged.checkedCopies = QJsonDocument::fromJson(m_survey.database.note(copiesNoteName(staged.package))).object();
    const auto published = findPublished(plan);
    const auto content = published ? *published : write(plan, staged);
    KILN_TRY(content);
    staged.package.file = fileNameOf(content->digest);
    staged.package.size = content->size;
    // A fresh checkout learns only now that the channel has it.
    if (published || findInChannel(content->digest)) {
        staged.files.clear();
        staged.archive = m_channel.path(staged.package.file);
    }
    return {};
}

void PackageStager::noteCheckedCopies(const std::vector<StagedPackage> &staged)
{
    for (const StagedPackage &one : staged) {
        if (!one.checkedCopies.isEmpty())
            m_survey.database.setNote(copiesNoteName(one.package),
                                      QJsonDocument(one.checkedCopies).toJson(QJsonDocument::Compact));
    }
    m_survey.database.saveNotes();
    // They only spare work, so losing them is no error.
    (void)m_survey.database.commit();
}

} // namespace kiln
