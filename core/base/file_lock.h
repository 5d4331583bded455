#pragma once

#include "core/base/result.h"

#include <functional>

namespace kiln {

/// Keeps other processes and threads out of something for as long as it lives. A killed holder
/// never leaves it locked.
class FileLock
{
public:
    /// Told every 50 ms who holds the lock. Returning false gives up.
    using Waiting = std::function<bool(const QString &holder)>;

    static Result<FileLock> acquire(const QString &path, const Waiting &waiting);
    FileLock(FileLock &&other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int handle) : m_handle(handle) {}

    int m_handle;
};

} // namespace kiln
