#pragma once

#include <QJsonObject>
#include <QStringList>

namespace kiln::test {

struct ProgramRun
{
    int exitCode = -1; ///< -1 if it did not start, crashed or ran out of time.
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QJsonObject json() const;
    /// Both streams, for a failure message.
    [[nodiscard]] QByteArray transcript() const { return output + errors; }
};

/// Runs a program to its end. `environment` adds NAME=value pairs.
ProgramRun runProgram(const QString &program, const QStringList &arguments, const QString &folder = {},
                      const QStringList &environment = {});

} // namespace kiln::test
