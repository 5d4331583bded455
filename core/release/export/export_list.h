#pragma once

#include "core/base/result.h"

#include <map>

namespace kiln {

/// `.kiln-export`: the files that exports have put into a folder.
struct ExportList
{
    static constexpr QStringView fileName = u".kiln-export";

    /// Both are empty for a file that is about to be written.
    struct Record
    {
        QString digest;
        QString stamp;

        bool operator==(const Record &) const = default;
    };

    /// Empty if there is no such file.
    [[nodiscard]] static Result<ExportList> load(const QString &file);
    Result<void> save(const QString &file) const;

    std::map<QString, Record> files; ///< By path below the folder.
};

} // namespace kiln
