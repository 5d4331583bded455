#pragma once

#include "core/base/result.h"

#include <QFile>

#include <mutex>
#include <set>
#include <string>

/// Kiln deletes and overwrites only what it made, and never tells that from a name. A folder that is wholly Kiln's
/// holds a mark. In a folder that others may use too, a file is Kiln's if a manifest or a Ledger there lists it.
namespace kiln {

inline constexpr std::string_view ownFolderMark = ".kiln-own";

/// Whether this is a folder, not a link to one, and holds the mark.
[[nodiscard]] bool isOwnFolder(const QString &path);
/// Where to have a folder of Kiln's own: `wanted`, or `wanted-kiln` if someone else's things are there.
[[nodiscard]] QString ownFolderPath(const QString &wanted);
/// Makes and marks the folder. It must be absent, empty or marked already.
Result<void> claimFolder(const QString &path);
/// Marks a folder that is known from another record to be Kiln's.
Result<void> markFolder(const QString &path);
/// Removes a marked folder with all that it holds, and leaves anything else.
Result<void> removeOwnFolder(const QString &path);

/// An error if writing into the file in place would change a file of another name, through a link of either kind.
Result<void> checkIsNoLink(const QString &path);

/// The files that Kiln has made in a folder, and that no manifest there lists at the moment. Each is entered before it
/// is made, or before its manifest lets go of it, so that a killed run leaves nothing unaccounted for. Safe on any
/// thread.
class Ledger
{
public:
    using Names = std::set<std::string, std::less<>>;

    explicit Ledger(const QString &file) : m_file(file) {}

    Result<void> add(std::string_view name);
    [[nodiscard]] Names read() const;
    /// For when each file in it is listed elsewhere, or gone.
    Result<void> clear();

private:
    std::mutex m_mutex;
    QFile m_file;
};

} // namespace kiln
