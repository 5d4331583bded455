#pragma once

#include "app/cli/command.h"

namespace kiln::cli {

/// What a command has to say when it ends.
struct Closing
{
    Diagnostics diagnostics;
    QJsonObject document;
    QStringList lines;
};

/// For a command that has changed a channel: deploys it if --deploy was given and nothing has failed, and adds the
/// outcome.
void deployIfAsked(const Invocation &call, const PublishRequest &request, Closing &closing);
/// Says it all, and gives the exit status.
int finish(Console &console, const Closing &closing);

} // namespace kiln::cli
