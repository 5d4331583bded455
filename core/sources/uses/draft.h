#pragma once

#include "core/build/scan/source_index.h"

namespace kiln::editing {

struct Draft
{
    QStringList files; ///< In the order of a manifest.
    bool hasWarnings = false;
};

/// Has a worker run a source's processor with its ProcessorInfo::draftSettings, into `folder`. Nothing is recorded,
/// and no other program is started. `uses` hears of each file that it reads. Safe on any thread.
[[nodiscard]] Result<Draft> draftSource(const SourceIndex &index, const QString &source, const QString &folder,
                                        const std::function<void(const QString &file)> &uses,
                                        const std::function<bool()> &isCancelled);

} // namespace kiln::editing
