#pragma once

#include <QProcess>

namespace kiln::test {

/// A server process that ends with this object, or with the test program.
class Daemon
{
public:
    /// `input` is all that it reads.
    Daemon(const QString &program, const QStringList &arguments, const QByteArray &input = {});
    ~Daemon();

    [[nodiscard]] bool hasEnded() { return m_process.state() == QProcess::NotRunning || m_process.waitForFinished(0); }
    /// Both streams, since the last call.
    [[nodiscard]] QByteArray output() { return m_process.readAll(); }
    /// Reads until its output matches, and gives the pattern's first group. The test fails if it ends first.
    [[nodiscard]] QString awaitOutput(const QString &pattern);

private:
    QProcess m_process;
};

} // namespace kiln::test
