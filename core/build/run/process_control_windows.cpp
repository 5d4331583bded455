#include "core/base/windows_calls.h"
#include "core/build/run/process_control.h"

#include <QProcess>

#include <fcntl.h>
#include <io.h>

namespace kiln::process_control {
namespace {

/// A copy that children do not get.
int takeStream(DWORD which)
{
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(which), GetCurrentProcess(), &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return HandleToLong(copy);
}

/// Its one handle closes when this process ends, however that comes about, and Windows then ends its descendants.
void enterOwnJob()
{
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // A crash shows no dialog, behind which a build would wait.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

} // namespace

QByteArray WorkerStreams::read() const
{
    char buffer[16 << 10];
    DWORD count = 0;
    while (ReadFile(LongToHandle(input), buffer, sizeof buffer, &count, nullptr) && count == 0) {
    }
    return {buffer, qsizetype(count)};
}

void WorkerStreams::write(QByteArrayView bytes) const
{
    for (DWORD count = 0; !bytes.isEmpty(); bytes = bytes.sliced(count)) {
        if (!WriteFile(LongToHandle(output), bytes.data(), DWORD(std::min<qsizetype>(bytes.size(), 1 << 20)), &count,
                       nullptr))
            return;
    }
}

void giveOwnGroup(QProcess &worker)
{
    // Ctrl+C is for Kiln, which then ends its workers.
    worker.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NEW_PROCESS_GROUP; });
}

void lowerThreadPriority()
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

WorkerStreams becomeWorker()
{
    enterOwnJob();
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    const WorkerStreams streams{takeStream(STD_INPUT_HANDLE), takeStream(STD_OUTPUT_HANDLE)};
    // In a console program these set the process's standard handles too.
    _dup2(_open("NUL", _O_RDONLY), _fileno(stdin));
    _dup2(_fileno(stderr), _fileno(stdout));
    return streams;
}

void beginWork()
{
    // Children inherit the class. Windows wakes a thread that waits for a pipe ahead of others, so the watch holds.
    SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
}

void forwardPrinted(QProcess &child)
{
    child.setProcessChannelMode(QProcess::ForwardedChannels);
}

void killWorker(qint64 processId)
{
    const windows::Handle process(processId > 0 ? OpenProcess(PROCESS_TERMINATE, FALSE, DWORD(processId)) : nullptr,
                                  CloseHandle);
    if (process)
        TerminateProcess(process.get(), EXIT_FAILURE);
}

qint64 availableMemory()
{
    MEMORYSTATUSEX machine{.dwLength = sizeof machine};
    GlobalMemoryStatusEx(&machine);
    // A container, or a build server's agent, may hold Kiln in a job with less.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    const bool isLimited =
        QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr)
        && (job.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_JOB_MEMORY);
    return qint64(isLimited ? std::min<quint64>(machine.ullTotalPhys, job.JobMemoryLimit) : machine.ullTotalPhys);
}

} // namespace kiln::process_control
