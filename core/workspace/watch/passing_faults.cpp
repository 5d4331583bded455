#include "core/workspace/watch/passing_faults.h"

#include "core/base/disk_errors.h"

namespace kiln {

bool hasPassingFault(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic &diagnostic) {
        // What users get wrong lies in a source, or at a line. The rest is about Kiln's own files and folders.
        if (diagnostic.isError() && diagnostic.position.line == 0 && !diagnostic.file.contains(u".source/")
            && !diagnostic.file.endsWith(u".json"))
            return true;
        // By the system's words, which are all that a project's own program passes on.
        static const QStringList reasons = disk::passingReasons();
        return std::ranges::any_of(
            reasons, [&](const QString &reason) { return diagnostic.message.contains(reason, Qt::CaseInsensitive); });
    });
}

} // namespace kiln
