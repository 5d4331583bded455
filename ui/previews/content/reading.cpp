#include "ui/previews/content/reading.h"

namespace kiln::previews {
namespace {

/// `qualifiers` are the tags and the type of a reference.
bool answersTo(const ResourceRow &row, QStringList qualifiers, const QString &impliedType, const Platforms &platforms)
{
    const QStringList typeNames{row.type, row.source.section(u'.', -1)};
    if (!qualifiers.isEmpty() && typeNames.contains(qualifiers.last(), Qt::CaseInsensitive))
        qualifiers.removeLast();
    else if (row.type != impliedType)
        return false;
    QStringList tags = row.tags;
    tags.removeIf([&](const QString &tag) { return platforms.ofTag(tag.toStdString()) != 0; });
    return std::ranges::is_permutation(tags, qualifiers);
}

} // namespace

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
    const Project &project = *m_request.snapshot->project;
    const QString named = reference.section(u':', 0, -2);
    const QString path = reference.section(u':', -1);
    const QString name = path.left(path.indexOf(u'.', path.lastIndexOf(u'/') + 1));
    const QStringList qualifiers = path.sliced(name.size()).split(u'.', Qt::SkipEmptyParts);

    const QStringList packages =
        named.isEmpty() ? QStringList(m_request.package) + project.packages : QStringList(named);
    for (const QString &package : packages) {
        for (const TargetSnapshot &target : m_request.snapshot->targets) {
            if (target.package != package || target.platform != m_request.platform)
                continue;
            const auto found = std::ranges::find_if(target.rows, [&](const ResourceRow &row) {
                return row.name == name && row.built && answersTo(row, qualifiers, impliedType, project.platforms);
            });
            if (found == target.rows.end())
                continue;
            QStringList files = target.outputFiles(*found);
            for (QString &file : files)
                file = project.absolute(file);
            return files;
        }
    }
    m_provenance.missedResource = true;
    return {};
}

QString fileEndingIn(const QStringList &files, const QString &ending)
{
    const auto found =
        std::ranges::find_if(files, [&](const QString &file) { return file.endsWith(ending, Qt::CaseInsensitive); });
    return found == files.end() ? QString() : *found;
}

} // namespace kiln::previews
