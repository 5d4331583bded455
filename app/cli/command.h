#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>

namespace kiln::cli {

/// What a running command has to work with.
struct Invocation
{
    const QCommandLineParser &parser;
    Console &console;
    Session &session;
};

/// One of `kiln`'s commands. The options that they all share are added for it.
struct Command
{
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    QStringList arguments;     ///< As help shows them; those in square brackets are optional.
    QJsonObject emptyDocument; ///< What --json prints besides the error, when the command line is wrong.
    std::function<int(const Invocation &)> run;
};

[[nodiscard]] Command initCommand();
[[nodiscard]] Command buildCommand();
[[nodiscard]] Command statusCommand();
[[nodiscard]] Command publishCommand();
[[nodiscard]] Command exportCommand();
[[nodiscard]] Command deployCommand();
[[nodiscard]] Command historyCommand();
[[nodiscard]] Command rollbackCommand();
[[nodiscard]] Command promoteCommand();
[[nodiscard]] Command pruneCommand();
[[nodiscard]] Command watchCommand();
[[nodiscard]] Command serveCommand();
[[nodiscard]] Command refsCommand();
[[nodiscard]] Command moveCommand();
[[nodiscard]] Command overrideCommand();
[[nodiscard]] Command cleanCommand();
[[nodiscard]] Command verifyCommand();
[[nodiscard]] Command sizesCommand();
[[nodiscard]] Command inspectCommand();

} // namespace kiln::cli
