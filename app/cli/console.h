#pragma once

#include "core/workspace/session/session.h"

#include <QJsonArray>

namespace kiln::cli {

enum ExitStatus { Success = 0, Failure = 1, WrongUsage = 2 };

/// All that a command prints. With --json, standard output gets one document and nothing else. A
/// terminal gets a progress bar, and a pipe plain lines.
class Console
{
public:
    Console(bool json, bool silent);

    [[nodiscard]] bool isJson() const { return m_json; }
    /// A line for people, on standard output.
    void say(const QString &line);
    /// Prints to standard error. --silent keeps only errors; with --json they go into the document.
    void report(const Diagnostics &diagnostics);
    /// Reports, prints the document if JSON is wanted, and gives the exit status.
    int finish(const Diagnostics &diagnostics, QJsonObject document = {});
    int refuseUsage(const QString &message, const QJsonObject &document = {});
    /// Shows progress and logs, and turns Ctrl+C into a cancellation.
    [[nodiscard]] SessionMonitor monitor();

    static void write(std::FILE *stream, QByteArrayView bytes);

private:
    void print(std::FILE *stream, const QString &line);
    void showProgress(const Progress &progress);
    void showLog(const QList<LogLine> &lines);
    void clearBar();

    const bool m_json;
    const bool m_silent;
    const bool m_isTerminal;
    bool m_isBarShown = false;
    QString m_waitingFor;
};

[[nodiscard]] QJsonArray toJson(const Diagnostics &diagnostics);

/// Set by SIGINT, SIGTERM and SIGHUP once this has been called. A second SIGINT or SIGTERM ends the process at once.
[[nodiscard]] const std::atomic<bool> &interruption();

} // namespace kiln::cli
