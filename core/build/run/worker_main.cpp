#include "core/build/run/worker_main.h"

#include "core/base/text.h"
#include "core/build/run/command_runner.h"
#include "core/build/run/node_runner.h"
#include "core/build/run/process_control.h"

#include <QJsonDocument>

#include <condition_variable>
#include <thread>

namespace kiln {
namespace {

/// The messages to and from Kiln. A thread of its own reads them, so that Kiln's death is noticed
/// even while a job hangs.
class HostLink
{
public:
    explicit HostLink(process_control::WorkerStreams streams) : m_streams(streams)
    {
        std::thread([this] { readUntilClosed(); }).detach();
    }

    void send(const QJsonObject &message)
    {
        // What the job printed must reach Kiln before its result does.
        std::fflush(stdout);
        m_streams.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    }

    QJsonObject receive()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_lines.empty(); });
        return QJsonDocument::fromJson(m_lines.takeFirst()).object();
    }

private:
    void readUntilClosed()
    {
        for (QByteArray unfinished, piece; !(piece = m_streams.read()).isEmpty();) {
            QByteArrayList lines = (unfinished + piece).split('\n');
            unfinished = lines.takeLast();
            const std::lock_guard lock(m_mutex);
            m_lines += lines;
            m_arrived.notify_one();
        }
        process_control::killWorker(QCoreApplication::applicationPid());
        // Reached only if it was started by hand, and so leads no group.
        std::_Exit(EXIT_FAILURE);
    }

    const process_control::WorkerStreams m_streams;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    QByteArrayList m_lines;
};

Result<void> runBuiltin(const Processors &processors, JobContext &context)
{
    const QString &name = context.order().processor;
    const auto found =
        std::ranges::find(processors, name, [](const auto &processor) { return processor->info().name; });
    if (found == processors.end())
        return makeError(Tr::tr("kiln-worker has no processor \"%1\". Install Kiln again.").arg(name));
    try {
        return (*found)->process(context);
    } catch (const std::bad_alloc &) {
        return makeError(Tr::tr("There is not enough memory to build it. Make it smaller, or run fewer jobs."));
    } catch (const std::exception &exception) {
        return makeError(Tr::tr("The %1 processor gave up: %2.").arg(name, toQString(exception.what())));
    }
}

} // namespace

int runWorker(const Processors &processors)
{
    HostLink host(process_control::becomeWorker());
    NodeRunner node;
    const Asker ask = [&](const Query &query) {
        host.send({{"query", int(query.kind)}, {"argument", toQString(query.argument)}});
        return host.receive().value("answer");
    };
    QJsonObject message = host.receive();
    process_control::beginWork();
    for (;; message = host.receive()) {
        const JobOrder order = JobOrder::fromJson(message);
        JobContext context(order, ask);
        const Result<void> verdict = order.kind == PipelineEntry::Kind::Command     ? runCommand(context)
                                     : order.kind == PipelineEntry::Kind::ContentJs ? node.run(context)
                                                                                    : runBuiltin(processors, context);
        host.send({{"result", context.finish(verdict).toJson()}});
    }
}

} // namespace kiln
