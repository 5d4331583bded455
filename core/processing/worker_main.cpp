#include "core/processing/worker_main.h"

#include "core/base/text.h"
#include "core/processing/command_runner.h"
#include "core/processing/node_runner.h"
#include "core/processing/process_control.h"

#include <QJsonDocument>

#include <condition_variable>
#include <deque>
#include <thread>

namespace kiln {
namespace {

/// The messages to and from Kiln. A thread of its own reads them, so that Kiln's death is noticed
/// even while a job hangs.
class HostLink
{
public:
    explicit HostLink(process_control::WorkerStreams streams)
        : m_input(fdopen(streams.input, "rb")), m_output(fdopen(streams.output, "wb"))
    {
        std::thread([this] { readUntilClosed(); }).detach();
    }

    void send(const QJsonObject &message)
    {
        // What the job printed must reach Kiln before its result does.
        std::fflush(stdout);
        const QByteArray line = QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
        std::fwrite(line.data(), 1, size_t(line.size()), m_output);
        std::fflush(m_output);
    }

    QJsonObject receive()
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait(lock, [this] { return !m_lines.empty(); });
        const std::string line = std::move(m_lines.front());
        m_lines.pop_front();
        return QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    }

private:
    void readUntilClosed()
    {
        std::string line;
        for (char piece[4096]; std::fgets(piece, sizeof piece, m_input);) {
            line += piece;
            if (line.ends_with('\n')) {
                const std::lock_guard lock(m_mutex);
                m_lines.push_back(std::exchange(line, {}));
                m_arrived.notify_one();
            }
        }
        process_control::killWorker(QCoreApplication::applicationPid());
    }

    std::FILE *m_input;
    std::FILE *m_output;
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<std::string> m_lines;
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
    for (;;) {
        const JobOrder order = JobOrder::fromJson(host.receive());
        JobContext context(order, ask);
        const Result<void> verdict = order.kind == PipelineEntry::Kind::Command     ? runCommand(context)
                                     : order.kind == PipelineEntry::Kind::ContentJs ? node.run(context)
                                                                                    : runBuiltin(processors, context);
        host.send({{"result", context.finish(verdict).toJson()}});
    }
}

} // namespace kiln
