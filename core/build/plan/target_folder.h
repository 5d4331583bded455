#pragma once

#include "core/build/run/trace.h"

#include <span>

namespace kiln {

/// A target folder as one listing found it, and the writing of files into it. Safe on any thread, so
/// long as no two write the same resource. It may hold a user's files too, which stay as they are.
class TargetFolder
{
public:
    static constexpr std::string_view manifestName = "package.manifest";
    static constexpr std::string_view indexName = "package.index";

    explicit TargetFolder(const QString &folder);
    void scan();

    [[nodiscard]] const std::string &path() const { return m_path; }
    /// The fingerprint of a resource's data files when they were scanned. Zero if it had none.
    [[nodiscard]] quint64 filesOf(quint64 stem) const;

    /// Whether a resource's data files are exactly `outputs`, going by `digestOf` and not by their stamps.
    [[nodiscard]] bool holds(quint64 stem, const std::vector<Output> &outputs,
                             const std::function<std::optional<Digest>(const std::string &file)> &digestOf) const;

    /// Makes a resource's data files exactly `outputs`, each copied from the file that `originOf`
    /// names and checked against its digest. Gives their new fingerprint, or nothing if an origin is
    /// missing or differs. An error means that the folder cannot be written.
    Result<std::optional<quint64>> place(quint64 stem, const std::vector<Output> &outputs,
                                         const std::function<std::string(const Output &)> &originOf) const;
    /// Tells the folder that these files, which the database is about to forget, are Kiln's.
    Result<void> giveUp(quint64 stem, const std::vector<Output> &outputs) const;
    /// Calls `describe` to write the manifest, and then deletes those of Kiln's scanned files that belong to no
    /// resource for which `isWanted` holds.
    Result<void> finish(const std::function<bool(quint64 stem)> &isWanted,
                        const std::function<Result<void>()> &describe) const;
    /// Deletes all of Kiln's scanned files, and the folder if that empties it and it is no link.
    Result<void> clear() const;
    /// Whether a build began to write here, and did not finish.
    [[nodiscard]] bool hasLedger() const;

private:
    struct DataFile
    {
        quint64 stem = 0;
        quint64 fingerprint = 0;
        size_t tail = 0; ///< An index into m_tails.
    };

    class Record;

    [[nodiscard]] size_t bucketOf(quint64 stem) const;
    void sortIntoBuckets();
    [[nodiscard]] std::span<const DataFile> scanned(quint64 stem) const;
    [[nodiscard]] std::string nameOf(const DataFile &file) const;
    [[nodiscard]] std::vector<std::string> findStrays(const std::function<bool(quint64 stem)> &isWanted) const;
    /// Kiln's scanned files for the resource that are none of `outputs`.
    [[nodiscard]] std::vector<std::string> findFormer(quint64 stem, const std::vector<Output> &outputs) const;
    Result<void> remove(const std::vector<std::string> &names) const;
    [[nodiscard]] std::string fileOf(quint64 stem, const std::string &tail) const;

    std::string m_path;
    std::vector<DataFile> m_dataFiles;   ///< Sorted by stem.
    std::vector<quint32> m_bucketStarts; ///< Indexes into it, and its size.
    std::vector<std::string> m_tails;
    std::vector<std::string> m_otherFiles;
    std::shared_ptr<Record> m_record;
};

} // namespace kiln
