// Stands for a program of Linux's, since Wine can start one but neither wait for it nor hear it. A copy of this
// program runs the one of its own name, with its input, output and status. If it is killed, so is the other.

#include "core/base/windows_calls.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <fcntl.h>
#include <io.h>

namespace {

QString quoted(QString word)
{
    return u'\'' + word.replace("Z:/", "/").replace(u'\'', R"('\'')") + u'\'';
}

bool write(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

void forward(QFile &from, FILE *to)
{
    const QByteArray news = from.readAll();
    std::fwrite(news.data(), 1, size_t(news.size()), to);
    std::fflush(to);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    for (FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    QStringList words{QFileInfo(QCoreApplication::applicationFilePath()).baseName()};
    for (const QString &word : QCoreApplication::arguments().sliced(1)) {
        const bool isPath = word.startsWith(R"(packages\)") || word.startsWith(R"(database\)");
        words.append(quoted(isPath ? QDir::fromNativeSeparators(word) : word));
    }

    const QTemporaryDir exchange(R"(Z:/tmp/relay)");
    const auto alive = kiln::windows::open(kiln::windows::longPath(exchange.filePath("alive")), DELETE, CREATE_NEW,
                                           FILE_FLAG_DELETE_ON_CLOSE);
    const QString script = QString(R"(exec 2>/dev/null; PATH=/usr/sbin:/usr/bin; cd %1
        (cd %2 && exec setsid %3) <input >>output 2>>errors & program=$!
        (while [ -e alive ]; do sleep 0.2; done; [ -e status ] || kill -9 -$program; rm -rf "$PWD") &
        wait $program; echo $? >ending; mv ending status)")
                               .arg(quoted(exchange.path()), quoted(QDir::currentPath()), words.join(u' '));
    QFile input, output(exchange.filePath("output")), errors(exchange.filePath("errors"));
    QFile status(exchange.filePath("status"));
    const bool hasInput =
        GetFileType(GetStdHandle(STD_INPUT_HANDLE)) != FILE_TYPE_CHAR && input.open(stdin, QIODevice::ReadOnly);
    if (!write(exchange.filePath("input"), hasInput ? input.readAll() : QByteArray())
        || !write(exchange.filePath("script"), script.toUtf8()) || !output.open(QIODevice::ReadWrite)
        || !errors.open(QIODevice::ReadWrite))
        return 126;
    QProcess::startDetached("Z:/bin/sh", {exchange.filePath("script").sliced(2)});
    for (bool hasEnded = false; !hasEnded; Sleep(5)) {
        hasEnded = status.open(QIODevice::ReadOnly);
        forward(output, stdout);
        forward(errors, stderr);
    }
    return status.readAll().trimmed().toInt();
}
