#include "core/build/plan/target_folder.h"

#include "core/base/text.h"
#include "core/project/resource_name.h"

#include <QFileInfo>

namespace kiln {
namespace {

constexpr size_t stemLength = 16;

quint64 fingerprintOf(std::string_view tail, const disk::Stamp &stamp)
{
    return fingerprint(tail, stamp.fingerprint());
}

/// Gives false if `from` does not hold the expected content.
Result<bool> copyChecked(disk::File &from, const Content &expected, disk::File &to, const std::string &name)
{
    std::optional<Diagnostic> writeError;
    const auto copied = streamFile(from, [&](QByteArrayView piece) {
        auto written = to.write(piece);
        if (!written)
            writeError = makeError(written.error().message, toQString(name));
        return written;
    });
    if (writeError)
        return *writeError;
    to.backdate();
    return copied && *copied == expected;
}

/// A file that the manifest does not name yet has no reader, and can do without the rename.
Result<bool> createChecked(disk::File &from, const Content &expected, disk::File &to, const std::string &name)
{
    auto isWhole = copyChecked(from, expected, to, name);
    if (const auto closed = to.close(); !closed)
        isWhole = closed.error();
    if (!isWhole || !*isWhole)
        (void)disk::remove(name);
    return isWhole;
}

Result<bool> replaceChecked(disk::File &from, const Content &expected, const std::string &name)
{
    auto replacement = AtomicFile::create(name);
    KILN_TRY(replacement);
    const auto isWhole = copyChecked(from, expected, replacement->file(), name);
    if (!isWhole || !*isWhole)
        return isWhole;
    if (disk::status(name).kind == disk::Kind::Folder)
        KILN_TRY(removeTree(toQString(name)));
    KILN_TRY(replacement->commit());
    return true;
}

} // namespace

void TargetFolder::scan()
{
    // A linked folder may be a game's own, with files that are none of Kiln's business.
    const bool isOurs = !QFileInfo(toQString(m_path)).isSymLink();
    const auto isWanted = [&](std::string_view name) {
        if (name.starts_with('.'))
            return name.starts_with(temporaryPrefix);
        return name != manifestName && name != indexName && (isOurs || parseStem(name));
    };
    std::map<std::string, size_t, std::less<>> tails;
    const auto intern = [&](std::string_view tail) {
        auto known = tails.find(tail);
        if (known == tails.end()) {
            known = tails.emplace(tail, m_tails.size()).first;
            m_tails.emplace_back(tail);
        }
        return known->second;
    };
    // An unreadable folder looks empty, and writing to it then gives the error.
    (void)disk::listFolder(m_path, isWanted, [&](std::string_view name, const disk::Status &status) {
        if (const auto stem = parseStem(name))
            m_dataFiles.push_back(
                {*stem, fingerprintOf(name.substr(stemLength), status.stamp), intern(name.substr(stemLength))});
        else
            m_otherFiles.emplace_back(name);
    });
    std::ranges::sort(m_dataFiles, {}, &DataFile::stem);
}

std::span<const TargetFolder::DataFile> TargetFolder::scanned(quint64 stem) const
{
    // Stems are evenly spread, so a stem's value says nearly where it is, and two corrections close in.
    const auto count = std::ssize(m_dataFiles);
    if (count == 0)
        return {};
    const auto rank = [&](quint64 value) { return qsizetype((value >> 32) * quint64(count) >> 32); };
    qsizetype guess = rank(stem);
    for (int correction = 0; correction < 2; ++correction)
        guess = std::clamp<qsizetype>(guess + rank(stem) - rank(m_dataFiles[guess].stem), 0, count - 1);
    auto first = m_dataFiles.begin() + guess;
    while (first != m_dataFiles.begin() && first[-1].stem >= stem)
        --first;
    while (first != m_dataFiles.end() && first->stem < stem)
        ++first;
    return {first, std::find_if(first, m_dataFiles.end(), [&](const DataFile &file) { return file.stem != stem; })};
}

quint64 TargetFolder::filesOf(quint64 stem) const
{
    quint64 sum = 0;
    for (const DataFile &file : scanned(stem))
        sum += file.fingerprint;
    return sum;
}

bool TargetFolder::holds(quint64 stem, const std::vector<Output> &outputs,
                         const std::function<std::optional<Digest>(const std::string &)> &digestOf) const
{
    return scanned(stem).size() == outputs.size() && std::ranges::all_of(outputs, [&](const Output &output) {
               return digestOf(fileOf(stem, output.tail)) == output.content.digest;
           });
}

std::string TargetFolder::fileOf(quint64 stem, const std::string &tail) const
{
    return m_path + '/' + stemText(stem) + tail;
}

Result<std::optional<quint64>> TargetFolder::place(quint64 stem, const std::vector<Output> &outputs,
                                                   const std::function<std::string(const Output &)> &originOf) const
{
    quint64 sum = 0;
    for (const Output &output : outputs) {
        const std::string name = fileOf(stem, output.tail);
        auto origin = disk::File::open(originOf(output));
        if (!origin)
            return std::nullopt;
        auto fresh = disk::File::create(name);
        const auto isWhole = fresh ? createChecked(*origin, output.content, *fresh, name)
                                   : replaceChecked(*origin, output.content, name);
        KILN_TRY(isWhole);
        if (!*isWhole)
            return std::nullopt;
        sum += fingerprintOf(output.tail, disk::status(name).stamp);
    }
    for (const DataFile &old : scanned(stem)) {
        if (std::ranges::find(outputs, m_tails[old.tail], &Output::tail) == outputs.end())
            KILN_TRY(removeTree(toQString(fileOf(stem, m_tails[old.tail]))));
    }
    return sum;
}

Result<void> TargetFolder::removeStrays(const std::function<bool(quint64)> &isWanted) const
{
    const auto remove = [](const std::string &file) {
        return disk::remove(file) ? Result<void>() : removeTree(toQString(file));
    };
    for (const DataFile &file : m_dataFiles) {
        if (!isWanted(file.stem))
            KILN_TRY(remove(fileOf(file.stem, m_tails[file.tail])));
    }
    for (const std::string &name : m_otherFiles)
        KILN_TRY(remove(m_path + '/' + name));
    return {};
}

} // namespace kiln
