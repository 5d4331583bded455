#include "tests/support/daemon.h"

#include <QRegularExpression>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>

#include <csignal>
#endif

namespace kiln::test {
namespace {

constexpr int patienceMs = 120'000;

} // namespace

Daemon::Daemon(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    m_process.setProcessChannelMode(QProcess::MergedChannels);
#ifdef Q_OS_LINUX
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    const QString inSbin = "/usr/sbin/" + program;
    m_process.start(QFile::exists(inSbin) ? inSbin : program, arguments);
    QVERIFY2(m_process.waitForStarted(patienceMs), qPrintable(program + " is not installed."));
    if (!input.isEmpty()) {
        m_process.write(input);
        m_process.waitForBytesWritten(patienceMs);
    }
    m_process.closeWriteChannel();
}

Daemon::~Daemon()
{
    m_process.kill();
    m_process.waitForFinished();
}

QString Daemon::awaitOutput(const QString &pattern)
{
    const QRegularExpression wanted(pattern);
    QString said = output();
    while (!said.contains(wanted) && m_process.waitForReadyRead(patienceMs))
        said += output();
    if (!said.contains(wanted))
        QTest::qFail(qUtf8Printable(m_process.program() + " said only: " + said), __FILE__, __LINE__);
    return wanted.match(said).captured(1);
}

} // namespace kiln::test
