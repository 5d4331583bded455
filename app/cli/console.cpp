#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/release/publish/review.h"

#include <QJsonDocument>

#include <csignal>

namespace kiln::cli {
namespace {

/// File names and logs must not steer the terminal.
QString withoutControls(QString text)
{
    for (QChar &letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\t')
            letter = letter == u'\n' ? u' ' : u'\uFFFD';
    }
    return text;
}

QString barText(const Progress &progress)
{
    constexpr int width = 24;
    if (progress.step == Progress::Step::Checking)
        return Tr::tr("Checking for changes…");
    const int filled = progress.total > 0 ? int(width * progress.done / progress.total) : 0;
    const QString bar = QString(filled, u'█') + QString(width - filled, u'░');
    if (progress.step == Progress::Step::Archiving)
        return Tr::tr("%1 Archiving %2 of %3").arg(bar, formatSize(progress.done), formatSize(progress.total));
    if (progress.step == Progress::Step::Downloading || progress.step == Progress::Step::Uploading)
        return bar + u' ' + withoutControls(describeTransfer(progress));
    return u"%1 %2/%3 %4"_s.arg(bar, QString::number(progress.done), QString::number(progress.total),
                                withoutControls(progress.subject.section(u'/', 1)));
}

} // namespace

const std::atomic<bool> &interruption()
{
    static std::atomic<bool> isInterrupted;
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            isInterrupted = true;
            std::signal(received, SIG_DFL);
        });
    }
    // It comes twice, from the terminal and from the shell, and the second must not cut the cancelling short.
    terminal::onHangUp([](int) { isInterrupted = true; });
    return isInterrupted;
}

QJsonArray toJson(const Diagnostics &diagnostics)
{
    QJsonArray list;
    for (const Diagnostic &diagnostic : diagnostics)
        list.append(diagnostic.toJson());
    return list;
}

Console::Console(bool json, bool silent)
    : m_json(json), m_silent(silent),
      m_isTerminal(terminal::shows(stderr) && (json || terminal::shows(stdout)) && qgetenv("TERM") != "dumb")
{}

void Console::write(std::FILE *stream, QByteArrayView bytes)
{
    std::fwrite(bytes.data(), 1, size_t(bytes.size()), stream);
}

void Console::clearBar()
{
    if (std::exchange(m_isBarShown, false))
        write(stderr, "\r\x1B[K");
}

void Console::print(std::FILE *stream, const QString &line)
{
    clearBar();
    // Keeps the two streams in order when they go to one place.
    if (stream == stderr)
        std::fflush(stdout);
    write(stream, withoutControls(line).toUtf8() + '\n');
}

void Console::say(const QString &line)
{
    if (!m_json && !m_silent)
        print(stdout, line);
}

void Console::report(const Diagnostics &diagnostics)
{
    for (const Diagnostic &diagnostic : diagnostics) {
        if (!m_json && (!m_silent || diagnostic.isError()))
            print(stderr, diagnostic.toString());
    }
}

int Console::finish(const Diagnostics &diagnostics, QJsonObject document)
{
    clearBar();
    report(diagnostics);
    if (m_json) {
        document.insert("diagnostics", toJson(diagnostics));
        write(stdout, QJsonDocument(document).toJson());
    }
    return hasErrors(diagnostics) ? Failure : Success;
}

int Console::refuseUsage(const QString &message, const QJsonObject &document)
{
    finish({makeError(message)}, document);
    return WrongUsage;
}

void Console::showProgress(const Progress &progress)
{
    if (progress.step == Progress::Step::Waiting) {
        if (std::exchange(m_waitingFor, progress.subject) != progress.subject)
            print(stderr, Tr::tr("Waiting for %1 to finish…").arg(progress.subject));
    } else if (m_isTerminal) {
        write(stderr, '\r' + barText(progress).left(terminal::width() - 1).toUtf8() + "\x1B[K");
        m_isBarShown = true;
    }
}

void Console::showLog(const QList<LogLine> &lines)
{
    // Kiln's warnings and errors come at the end, each once.
    for (const LogLine &line : lines) {
        if (line.printed)
            print(m_json ? stderr : stdout, line.source + ": " + line.text);
        else if (line.severity == Severity::Info && !m_isTerminal)
            say(u"%1 %2 (%3)"_s.arg(line.text, line.source, line.platforms.join(u", ")));
    }
    std::fflush(stdout);
}

SessionMonitor Console::monitor()
{
    SessionMonitor monitor;
    monitor.cancel = &interruption();
    if (!m_silent) {
        monitor.progress = [this](const Progress &progress) { showProgress(progress); };
        monitor.log = [this](const QList<LogLine> &lines) { showLog(lines); };
    }
    return monitor;
}

} // namespace kiln::cli
