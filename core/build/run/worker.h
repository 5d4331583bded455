#pragma once

#include "core/build/run/job.h"

#include <QProcess>

namespace kiln {

/// Whether an environment variable is kept from workers, and so from every program that a processor starts.
[[nodiscard]] bool isKilnsSecret(const QString &variable);

/// Drives one long-lived kiln-worker process, so that a processor that crashes or hangs fails one
/// resource and no more. The process starts with the first job. It belongs to one thread.
class Worker
{
public:
    /// A job that prints more than this is stopped.
    static constexpr qint64 maxPrintedBytes = 16 << 20;

    struct Supervision
    {
        Asker ask;
        std::function<void(const QString &line)> printed;
        std::function<bool()> isCancelled;
        double timeoutSeconds = 0;
    };

    Worker() = default;
    Worker(const Worker &) = delete;
    ~Worker() { stop(); }

    /// A crash, a hang or a flood of output comes back as an error in the result.
    [[nodiscard]] JobResult run(const JobOrder &order, const Supervision &supervision);
    /// Ends the process and everything that it started. The next job starts another.
    void stop();

    [[nodiscard]] int startCount() const { return m_startCount; }
    /// When the process started, by disk::now().
    [[nodiscard]] qint64 startedAt() const { return m_startedAt; }

private:
    Result<void> start();
    void send(const QJsonObject &message);
    Result<JobResult> await(const JobOrder &order, const Supervision &supervision);
    void passOnPrinted(const Supervision &supervision, bool toTheEnd);

    std::unique_ptr<QProcess> m_process;
    qint64 m_processId = 0;
    QByteArray m_unfinishedLine;
    qint64 m_printedBytes = 0;
    int m_startCount = 0;
    qint64 m_startedAt = 0;
};

} // namespace kiln
