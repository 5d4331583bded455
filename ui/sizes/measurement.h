#pragma once

#include "ui/sizes/size_model.h"

#include <array>

namespace kiln::sizes {

/// What the user wants to see.
struct Question
{
    SnapshotPtr snapshot; ///< It has a project.
    QString platform;
    Arrangement arrangement = Arrangement::Folder;
    /// A channel and a number, or an empty channel for no comparison. Unset for the latest version.
    std::optional<std::pair<QString, int>> since;
    QSet<QString> unusedSources;
};

/// All that the window of sizes shows for one platform, made ready off the GUI thread.
struct Measurement
{
    /// Shares the outlines of `previous` where they would come out the same.
    [[nodiscard]] static Measurement take(const Question &question, const Measurement &previous);

    ReportPtr report = std::make_shared<SizeReport>();
    Arrangement arrangement = Arrangement::Folder;
    /// Contents, growth, duplicates, unused resources and copies. Null before the first measurement.
    std::array<OutlinePtr, 5> outlines;
    QList<std::pair<QString, qint64>> typeSizes; ///< The largest first.
    QList<PublishedVersion> versions;
};

/// Writes the report of every platform as HTML, CSV or JSON, by the file's extension. Safe on any thread.
Result<void> exportReport(const SnapshotPtr &snapshot, const std::optional<PublishedVersion> &since,
                          const QString &file);

} // namespace kiln::sizes
