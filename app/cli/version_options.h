#pragma once

#include "app/cli/command.h"
#include "core/release/sizes/published.h"

// What the commands that look at a published version share.
namespace kiln::cli {

[[nodiscard]] inline QList<QCommandLineOption> channelOptions()
{
    return {{{"T", "channel"}, Tr::tr("The channel of that version."), "name"},
            {{"O", "publish"}, Tr::tr("The publish folder, relative to the project."), "dir"}};
}

[[nodiscard]] inline sizes::ChannelChoice readChannel(const Invocation &call)
{
    return {call.parser.value("channel"), call.parser.value("publish")};
}

/// "3", "v3", or "latest" as zero. Nothing if the option is not given. Fails only for a wrong command line.
[[nodiscard]] inline Result<std::optional<int>> readVersionOption(const Invocation &call, const QString &option)
{
    if (!call.parser.isSet(option))
        return std::nullopt;
    const QString text = call.parser.value(option).trimmed().toLower();
    const int number = text.mid(text.startsWith(u'v') ? 1 : 0).toInt();
    if (number < 1 && text != u"latest")
        return makeError(Tr::tr("--%1 takes a version's number, or \"latest\".").arg(option));
    return number;
}

} // namespace kiln::cli
