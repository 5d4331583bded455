#include "core/workspace/watch/passing_faults.h"

#include <cerrno>

namespace kiln {

bool hasPassingFault(const Diagnostics &diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic &diagnostic) {
        // What users get wrong lies in a source, or at a line. The rest is about Kiln's own files and folders.
        if (diagnostic.isError() && diagnostic.position.line == 0 && !diagnostic.file.contains(u".source/")
            && !diagnostic.file.endsWith(u".json"))
            return true;
        // By the system's words, which are all that a project's own program passes on.
        return std::ranges::any_of(
            std::array{EMFILE, ENFILE, ENOMEM, ENOSPC, EAGAIN, EBUSY, ETXTBSY, EIO, ETIMEDOUT, ENOTCONN, ESTALE,
                       EDQUOT},
            [&](int code) { return diagnostic.message.contains(qt_error_string(code), Qt::CaseInsensitive); });
    });
}

} // namespace kiln
