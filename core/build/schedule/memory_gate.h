#pragma once

#include <QScopeGuard>

#include <condition_variable>
#include <mutex>

namespace kiln {

/// Admits jobs while their memory fits a budget. One that is larger than the budget runs alone.
/// Safe on any thread.
class MemoryGate
{
public:
    explicit MemoryGate(qint64 budget) : m_budget(budget) {}

    /// Waits for room, which is taken until the returned guard ends.
    [[nodiscard]] auto enter(qint64 bytes)
    {
        std::unique_lock lock(m_mutex);
        m_freed.wait(lock, [&] { return m_used == 0 || m_used + bytes <= m_budget; });
        m_used += bytes;
        return qScopeGuard([this, bytes] {
            const std::lock_guard leaving(m_mutex);
            m_used -= bytes;
            m_freed.notify_all();
        });
    }

private:
    const qint64 m_budget;
    qint64 m_used = 0;
    std::mutex m_mutex;
    std::condition_variable m_freed;
};

} // namespace kiln
