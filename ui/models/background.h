#pragma once

#include "core/build/run/process_control.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace kiln {

/// The same object, but whoever lets go of it last leaves the freeing to another thread.
/// Freeing the rows of a large project takes longer than a frame.
template <typename T>
[[nodiscard]] std::shared_ptr<T> freedInBackground(std::shared_ptr<T> object)
{
    T *pointer = object.get();
    return {pointer, [object = std::move(object)](T *) mutable {
                QThreadPool::globalInstance()->start([last = std::move(object)]() mutable { last.reset(); });
            }};
}

/// Computes values off the GUI thread, one at a time. A request replaces any that still waits, so
/// fast typing never queues work. Results arrive on the thread that owns it, until it is destroyed.
template <typename T>
class LatestJob
{
public:
    using Work = std::function<T()>;
    using Receiver = std::function<void(const std::shared_ptr<T> &)>;

    explicit LatestJob(Receiver receiver) : m_receiver(std::move(receiver)) { m_thread.setMaxThreadCount(1); }

    void request(Work work)
    {
        m_waiting = std::move(work);
        if (!m_isRunning)
            startWaiting();
    }

    /// No result of an earlier request will arrive.
    void abandon()
    {
        m_waiting = {};
        m_isAbandoned = true;
    }

    [[nodiscard]] bool isIdle() const { return !m_isRunning; }

private:
    void startWaiting()
    {
        m_isRunning = true;
        m_isAbandoned = false;
        m_thread.start([this, work = std::exchange(m_waiting, {})] {
            process_control::lowerThreadPriority();
            const auto result = freedInBackground(std::make_shared<T>(work()));
            QMetaObject::invokeMethod(&m_context, [this, result] { finish(result); }, Qt::QueuedConnection);
        });
    }

    void finish(const std::shared_ptr<T> &result)
    {
        const bool isWanted = !m_isAbandoned;
        m_isRunning = false;
        if (m_waiting)
            startWaiting();
        if (isWanted)
            m_receiver(result);
    }

    Receiver m_receiver;
    Work m_waiting;
    bool m_isRunning = false;
    bool m_isAbandoned = false;
    QObject m_context;
    QThreadPool m_thread; ///< Last, so that it waits for the work while the rest still exists.
};

} // namespace kiln
