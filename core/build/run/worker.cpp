#include "core/build/run/worker.h"

#include "core/build/run/command_runner.h"
#include "core/build/run/process_control.h"
#include "core/build/run/worker_process.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

namespace kiln {

bool isKilnsSecret(const QString &variable)
{
    return variable.startsWith(u"KILN_SHARED_CACHE") || variable == u"KILN_TOKEN";
}

Result<void> Worker::start()
{
    m_startedAt = disk::now();
    ++m_startCount;
    auto process = takeWorkerProcess();
    KILN_TRY(process);
    m_process = std::move(*process);
    m_processId = m_process->processId();
    return {};
}

void Worker::stop()
{
    if (!m_process)
        return;
    process_control::killWorker(std::exchange(m_processId, 0));
    m_process->waitForFinished();
    m_process.reset();
}

void Worker::send(const QJsonObject &message)
{
    m_process->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
}

void Worker::passOnPrinted(const Supervision &supervision, bool toTheEnd)
{
    constexpr qsizetype longestLine = 4096;
    const QByteArray fresh = m_process->readAllStandardError();
    m_printedBytes += fresh.size();
    // Progress meters end their lines with a carriage return.
    QByteArrayList lines = (m_unfinishedLine + fresh).replace('\r', '\n').split('\n');
    m_unfinishedLine = toTheEnd || lines.last().size() > longestLine ? QByteArray() : lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        if (!line.isEmpty())
            supervision.printed(QString::fromUtf8(line.left(longestLine)));
    }
}

Result<JobResult> Worker::await(const JobOrder &order, const Supervision &supervision)
{
    constexpr int pollMs = 25;
    const QDeadlineTimer deadline(qint64(supervision.timeoutSeconds * 1000));
    QByteArray received;
    for (;;) {
        passOnPrinted(supervision, false);
        if (m_printedBytes > maxPrintedBytes)
            return makeError(Tr::tr("%1 printed more than %2 MiB, and was stopped.")
                                 .arg(order.processor, QString::number(maxPrintedBytes >> 20)));
        if (supervision.isCancelled())
            return makeError(Tr::tr("The build was cancelled."));
        // canReadLine() would search a long result from its start again for each piece that arrives.
        received += m_process->readLine();
        if (received.endsWith('\n')) {
            const QByteArray line = std::exchange(received, {}).trimmed();
            const QJsonObject message = QJsonDocument::fromJson(line).object();
            if (message.contains("result"))
                return JobResult::fromJson(message["result"].toObject());
            if (message.contains("query")) {
                send({{"answer", supervision.ask({Query::Kind(message["query"].toInt()),
                                                  message["argument"].toString().toStdString()})}});
            } else if (!line.isEmpty()) {
                // A portable worker cannot keep its libraries' printing out of this stream.
                supervision.printed(QString::fromUtf8(line));
            }
        } else if (m_process->state() == QProcess::NotRunning) {
            return makeError(Tr::tr("%1 %2 while building it. The file may be damaged; try exporting it again.")
                                 .arg(order.processor, describeEnd(*m_process)));
        } else if (deadline.hasExpired()) {
            return makeError(
                Tr::tr(
                    "%1 timed out after %2 s, and was stopped. If it needs longer, raise \"timeout\" in pipeline.json.")
                    .arg(order.processor, QString::number(supervision.timeoutSeconds)));
        } else {
            m_process->waitForReadyRead(pollMs);
        }
    }
}

JobResult Worker::run(const JobOrder &order, const Supervision &supervision)
{
    if (const auto started = m_process ? Result<void>() : start(); !started) {
        stop();
        return {.diagnostics = {started.error()}};
    }
    m_printedBytes = 0;
    send(order.toJson());
    auto result = await(order, supervision);
    // What was printed just before the result may still be in its pipe.
    m_process->setReadChannel(QProcess::StandardError);
    m_process->waitForReadyRead(0);
    m_process->setReadChannel(QProcess::StandardOutput);
    passOnPrinted(supervision, true);
    if (result)
        return std::move(*result);
    const bool isFlood = m_printedBytes > maxPrintedBytes;
    stop();
    return {.diagnostics = {result.error()}, .causeIsInLog = !isFlood};
}

} // namespace kiln
