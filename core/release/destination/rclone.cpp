#include "core/release/destination/rclone.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace kiln {
namespace {

constexpr int folderNotFound = 3, fileNotFound = 4;

/// Follows rclone's log, which has a JSON object on each line, but for what it says before and after its work.
struct Log
{
    qint64 bytes = 0;
    QString lastWords;

    void take(const QByteArray &line)
    {
        static const QRegularExpression time(uR"(\A[\d/]+ [\d:]+ )"_s), credentials(uR"(://[^/\s]*@)"_s);
        const QJsonObject entry = QJsonDocument::fromJson(line).object();
        if (entry.contains(u"stats"))
            bytes = entry[u"stats"][u"bytes"].toInteger();
        else if (QString text = entry[u"msg"].toString(QString::fromUtf8(line)).simplified(); !text.isEmpty())
            lastWords = text.remove(time).replace(credentials, u"://"_s).left(600);
    }
};

} // namespace

RcloneCall::Outcome RcloneCall::run() const
{
    // The statistics also end an rclone whose Kiln was killed, since it cannot write them.
    const QStringList common{"--use-json-log",       "--stats=200ms", "--stats-log-level=NOTICE", "--progress=false",
                             "--ask-password=false", "--retries=2",   "--low-level-retries=4",    "--contimeout=20s"};
    QProcess process;
    // Ctrl+C is for Kiln, which knows the steps that must not be cut short.
#ifdef Q_OS_WIN
    constexpr unsigned long newProcessGroup = 0x200;
    process.setCreateProcessArgumentsModifier([](auto *arguments) { arguments->flags |= newProcessGroup; });
#else
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
    // Windows would look in the current folder first.
    process.start(QStandardPaths::findExecutable(u"rclone"_s), command + common + QStringList{"--"} + places);
    if (!process.waitForStarted(-1))
        return {makeError(Tr::tr("The program \"rclone\" was not found. Install it, and set the remote up with "
                                 "\"rclone config\"."))};
    process.write(input);
    process.closeWriteChannel();
    process.setReadChannel(QProcess::StandardError);
    Log log;
    for (bool isRunning = true; isRunning;) {
        isRunning = !process.waitForFinished(50) && process.state() != QProcess::NotRunning;
        while (process.canReadLine())
            log.take(process.readLine());
        if (isRunning && goOn && !goOn(log.bytes)) {
            process.kill();
            process.waitForFinished(-1);
            return {makeError(Tr::tr("Cancelled."))};
        }
    }
    const int code = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    if (code == 0)
        return {process.readAllStandardOutput()};
    return {
        makeError(
            Tr::tr("rclone said \"%1\". Check the network, and the remote in \"rclone config\".").arg(log.lastWords)),
        code == folderNotFound || code == fileNotFound};
}

} // namespace kiln
