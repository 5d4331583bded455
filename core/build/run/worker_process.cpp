#include "core/build/run/worker_process.h"

#include "core/base/installation.h"
#include "core/build/run/process_control.h"
#include "core/build/run/worker.h"

#include <QThread>

namespace kiln {
namespace {

std::atomic<QProcess *> spare = nullptr; ///< It belongs to no thread.

Result<std::unique_ptr<QProcess>> startProcess()
{
    auto process = std::make_unique<QProcess>();
    process_control::giveOwnGroup(*process);
    // Whatever a project's programs print goes into logs.
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys()) {
        if (isKilnsSecret(name))
            environment.remove(name);
    }
    process->setProcessEnvironment(environment);
    process->start(companionProgram(u"kiln-worker"_s), {});
    if (!process->waitForStarted(-1))
        return makeError(
            Tr::tr("Cannot start %1: %2. Install Kiln again.").arg(process->program(), process->errorString()));
    return process;
}

/// Null if there was none, or it has ended.
std::unique_ptr<QProcess> exchangeSpare(std::unique_ptr<QProcess> next)
{
    if (next)
        next->moveToThread(nullptr);
    std::unique_ptr<QProcess> former(spare.exchange(next.release()));
    if (former)
        former->moveToThread(QThread::currentThread());
    return former && !former->waitForFinished(0) ? std::move(former) : nullptr;
}

void end(const std::unique_ptr<QProcess> &process)
{
    if (!process)
        return;
    process->kill();
    process->waitForFinished();
}

} // namespace

Result<std::unique_ptr<QProcess>> takeWorkerProcess()
{
    if (auto process = exchangeSpare(nullptr))
        return process;
    return startProcess();
}

SpareWorker::~SpareWorker()
{
    end(exchangeSpare(nullptr));
}

void SpareWorker::refill()
{
    // The job that needs one will say why none starts.
    if (auto process = takeWorkerProcess())
        end(exchangeSpare(std::move(*process)));
}

} // namespace kiln
