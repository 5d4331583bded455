#pragma once

#include "core/workspace/serve_http/http.h"

namespace kiln {

/// The file that a URL's decoded `path` names below `folder`. Empty if there is none, if it is hidden,
/// or if the path or a link leads out of the folder.
[[nodiscard]] QString findServedFile(const QString &folder, const QString &path);

/// Answers with that file, or with a folder's index.html. It honours a range and an ETag, and sends a
/// package's `.zst` or `.gz` neighbour to a client that accepts it.
void sendFile(const http::Request &request, http::Reply &reply, const QString &folder, const QString &path);

} // namespace kiln
