#include "core/build/plan/target_folder.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"
#include "core/build/plan/folder_listing.h"
#include "core/project/resource_name.h"

#include <QDir>

#include <numeric>

namespace kiln {
namespace {

constexpr size_t stemLength = 16;
constexpr std::string_view ledgerName = ".kiln-unlisted";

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
    KILN_TRY(replacement->commit());
    return true;
}

} // namespace

/// Which of the folder's files Kiln made. It reads the ledger and the manifest only when it must.
class TargetFolder::Record
{
public:
    explicit Record(const std::string &folder)
        : m_folder(folder), m_ledger(toQString(folder + '/' + std::string(ledgerName)))
    {}

    Result<void> enter(const std::string &name)
    {
        KILN_TRY(m_ledger.add(name));
        const std::lock_guard lock(m_mutex);
        if (m_entered)
            m_entered->insert(name);
        return {};
    }

    bool has(const std::string &name)
    {
        const std::lock_guard lock(m_mutex);
        if (!m_entered)
            m_entered = m_ledger.read();
        if (m_entered->contains(name))
            return true;
        if (!m_listed)
            m_listed = FolderListing::read(m_folder).files;
        return m_listed->contains(name);
    }

    /// For when the manifest lists every file of Kiln's.
    Result<void> settle()
    {
        const std::lock_guard lock(m_mutex);
        m_entered.reset();
        m_listed.reset();
        return m_ledger.clear();
    }

private:
    const std::string m_folder;
    Ledger m_ledger;
    std::mutex m_mutex;
    std::optional<Ledger::Names> m_entered, m_listed;
};

TargetFolder::TargetFolder(const QString &folder)
    : m_path(folder.toStdString()), m_record(std::make_shared<Record>(m_path))
{}

void TargetFolder::scan()
{
    bool hasIndex = false, isUnsettled = false;
    size_t count = 0;
    const auto isWanted = [&](std::string_view name) {
        if (parseStem(name)) {
            ++count;
            return true;
        }
        hasIndex |= name == indexName;
        isUnsettled |= name == ledgerName;
        if (name != manifestName && name != indexName && name != ledgerName)
            m_otherFiles.emplace_back(name);
        return false;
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
        // Every name has been counted by now.
        m_dataFiles.reserve(count);
        if (status.kind != disk::Kind::Folder)
            m_dataFiles.push_back({parseStem(name).value_or(0), fingerprintOf(name.substr(stemLength), status.stamp),
                                   intern(name.substr(stemLength))});
    });
    // Only content.js names data files otherwise, and it writes no index.
    if (hasIndex && !isUnsettled)
        std::erase_if(m_otherFiles, [](const std::string &name) { return !name.starts_with(temporaryPrefix); });
    sortIntoBuckets();
}

size_t TargetFolder::bucketOf(quint64 stem) const
{
    // Stems are evenly spread, so a stem's value says nearly where it is.
    return size_t((stem >> 32) * (m_bucketStarts.size() - 1) >> 32);
}

void TargetFolder::sortIntoBuckets()
{
    m_bucketStarts.assign(m_dataFiles.size() / 2 + 2, 0);
    for (const DataFile &file : m_dataFiles)
        ++m_bucketStarts[bucketOf(file.stem)];
    std::partial_sum(m_bucketStarts.begin(), m_bucketStarts.end(), m_bucketStarts.begin());
    std::vector<DataFile> sorted(m_dataFiles.size());
    for (const DataFile &file : m_dataFiles)
        sorted[--m_bucketStarts[bucketOf(file.stem)]] = file;
    for (size_t bucket = 0; bucket + 1 < m_bucketStarts.size(); ++bucket)
        std::ranges::sort(sorted.begin() + m_bucketStarts[bucket], sorted.begin() + m_bucketStarts[bucket + 1], {},
                          &DataFile::stem);
    m_dataFiles = std::move(sorted);
}

std::span<const TargetFolder::DataFile> TargetFolder::scanned(quint64 stem) const
{
    if (m_dataFiles.empty())
        return {};
    const size_t bucket = bucketOf(stem);
    const auto found =
        std::ranges::equal_range(m_dataFiles.begin() + m_bucketStarts[bucket],
                                 m_dataFiles.begin() + m_bucketStarts[bucket + 1], stem, {}, &DataFile::stem);
    return {found.begin(), found.end()};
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
    return findFormer(stem, outputs).empty() && std::ranges::all_of(outputs, [&](const Output &output) {
               return digestOf(fileOf(stem, output.tail)) == output.content.digest;
           });
}

std::string TargetFolder::nameOf(const DataFile &file) const
{
    return stemText(file.stem) + m_tails[file.tail];
}

std::vector<std::string> TargetFolder::findFormer(quint64 stem, const std::vector<Output> &outputs) const
{
    std::vector<std::string> names;
    for (const DataFile &file : scanned(stem)) {
        if (std::ranges::find(outputs, m_tails[file.tail], &Output::tail) == outputs.end()
            && m_record->has(nameOf(file)))
            names.push_back(nameOf(file));
    }
    return names;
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
        if (std::ranges::none_of(scanned(stem), [&](const DataFile &old) { return m_tails[old.tail] == output.tail; }))
            KILN_TRY(m_record->enter(stemText(stem) + output.tail));
        auto fresh = disk::File::create(name);
        const auto isWhole = fresh ? createChecked(*origin, output.content, *fresh, name)
                                   : replaceChecked(*origin, output.content, name);
        KILN_TRY(isWhole);
        if (!*isWhole)
            return std::nullopt;
        sum += fingerprintOf(output.tail, disk::status(name).stamp);
    }
    KILN_TRY(remove(findFormer(stem, outputs)));
    return sum;
}

Result<void> TargetFolder::giveUp(quint64 stem, const std::vector<Output> &outputs) const
{
    for (const Output &output : outputs) {
        if (disk::status(fileOf(stem, output.tail)).kind == disk::Kind::File)
            KILN_TRY(m_record->enter(stemText(stem) + output.tail));
    }
    return {};
}

std::vector<std::string> TargetFolder::findStrays(const std::function<bool(quint64)> &isWanted) const
{
    std::vector<std::string> names;
    for (const DataFile &file : m_dataFiles) {
        if (!isWanted(file.stem) && m_record->has(nameOf(file)))
            names.push_back(nameOf(file));
    }
    for (const std::string &name : m_otherFiles) {
        if ((name.starts_with(temporaryPrefix) || m_record->has(name))
            && disk::status(m_path + '/' + name).kind == disk::Kind::File)
            names.push_back(name);
    }
    return names;
}

Result<void> TargetFolder::remove(const std::vector<std::string> &names) const
{
    for (const std::string &name : names)
        KILN_TRY(disk::remove(m_path + '/' + name));
    return {};
}

Result<void> TargetFolder::finish(const std::function<bool(quint64)> &isWanted,
                                  const std::function<Result<void>()> &describe) const
{
    const std::vector<std::string> strays = findStrays(isWanted);
    for (const std::string &name : strays)
        KILN_TRY(m_record->enter(name));
    KILN_TRY(describe());
    KILN_TRY(remove(strays));
    return m_record->settle();
}

Result<void> TargetFolder::clear() const
{
    // The records go last, so that an interrupted removal can be finished.
    KILN_TRY(remove(findStrays([](quint64) { return false; })));
    KILN_TRY(remove({std::string(indexName), std::string(manifestName)}));
    KILN_TRY(m_record->settle());
    if (!isLink(toQString(m_path)))
        QDir().rmdir(toQString(m_path));
    return {};
}

bool TargetFolder::hasLedger() const
{
    return disk::status(m_path + '/' + std::string(ledgerName)).kind == disk::Kind::File;
}

} // namespace kiln
