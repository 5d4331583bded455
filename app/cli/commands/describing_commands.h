#pragma once

#include "app/cli/command.h"

/// Kiln's descriptions of itself. They come from its declarations, so they cannot drift from them.
namespace kiln::cli {

/// All that can be typed after `kiln`.
struct Grammar
{
    QList<Command> commands;
    QList<QCommandLineOption> commonOptions;
};

/// Adds `schemas`, `completion` and `reference`.
[[nodiscard]] QList<Command> withDescribingCommands(QList<Command> commands,
                                                    const QList<QCommandLineOption> &commonOptions);

/// An option's names as they are typed, such as "-j" and "--jobs".
[[nodiscard]] QStringList spellingsOf(const QCommandLineOption &option);

[[nodiscard]] QString bashCompletion(const Grammar &grammar);
[[nodiscard]] QString zshCompletion(const Grammar &grammar);
[[nodiscard]] QString fishCompletion(const Grammar &grammar);

/// In roff.
[[nodiscard]] QString manualPage(const Grammar &grammar);
/// In Markdown.
[[nodiscard]] QString settingsReference();

} // namespace kiln::cli
