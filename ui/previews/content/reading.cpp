#include "ui/previews/content/reading.h"

namespace kiln::previews {

bool Provenance::holdsFor(const ContentRequest &request) const
{
    const auto isUnchanged = [](const auto &file) { return disk::status(file.first).stamp == file.second; };
    return identity == request.identity && !missedResource && options.value_or(request.options) == request.options
           && platform.value_or(request.platform) == request.platform && std::ranges::all_of(files, isUnchanged);
}

Reading::Reading(ContentRequest request, const std::atomic<bool> *cancel)
    : m_request(std::move(request)), m_cancel(cancel), m_provenance{.identity = m_request.identity}
{}

const ViewOptions &Reading::options()
{
    m_provenance.options = m_request.options;
    return m_request.options;
}

int Reading::part(qsizetype count)
{
    return count > 1 ? std::min(options().part, int(count) - 1) : 0;
}

Result<void> Reading::proceed() const
{
    if (m_cancel && *m_cancel)
        return makeError(Tr::tr("Cancelled."));
    return {};
}

void Reading::track(const QString &file)
{
    const std::string path = file.toStdString();
    m_provenance.files.emplace_back(path, disk::status(path).stamp);
}

void Reading::forgetFilesIn(const QString &folder)
{
    std::erase_if(m_provenance.files,
                  [prefix = folder.toStdString()](const auto &file) { return file.first.starts_with(prefix); });
}

Result<QByteArray> Reading::read(const QString &file)
{
    KILN_TRY(proceed());
    track(file);
    return readFile(file, maxFileBytes);
}

Result<QByteArray> Reading::readStart(const QString &file, qint64 length)
{
    track(file);
    auto opened = disk::File::open(file.toStdString());
    KILN_TRY(opened);
    QByteArray bytes(length, Qt::Uninitialized);
    const auto count = opened->read(bytes.data(), length);
    KILN_TRY(count);
    return bytes.first(*count);
}

QStringList Reading::resolve(const QString &reference, const QString &impliedType)
{
    if (!m_request.snapshot)
        return {};
    m_provenance.platform = m_request.platform;
    const Snapshot &snapshot = *m_request.snapshot;
    QStringList files;
    if (const auto found = snapshot.resolve(m_request.package, m_request.platform, reference, impliedType)) {
        const TargetSnapshot &target = snapshot.targets[found->target];
        for (const QString &file : target.outputFiles(target.rows[found->row]))
            files.append(snapshot.project->absolute(file));
    }
    m_provenance.missedResource |= files.isEmpty();
    return files;
}

QString fileEndingIn(const QStringList &files, const QString &ending)
{
    const auto found =
        std::ranges::find_if(files, [&](const QString &file) { return file.endsWith(ending, Qt::CaseInsensitive); });
    return found == files.end() ? QString() : *found;
}

} // namespace kiln::previews
