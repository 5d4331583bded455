#include "ui/models/state_look.h"

#include "core/base/tr.h"
#include "core/project/profiles.h"
#include "ui/style/icons.h"

#include <array>

namespace kiln {

QIcon stateIcon(State state)
{
    constexpr std::array names{"state-built", "state-new", "state-stale", "state-failed", "state-unhandled"};
    return themedIcon(names.at(size_t(state)), stateTone(state));
}

QString stateLabel(State state)
{
    switch (state) {
    case State::Built:
        return Tr::tr("Built");
    case State::New:
        return Tr::tr("New");
    case State::Stale:
        return Tr::tr("Stale");
    case State::Failed:
        return Tr::tr("Failed");
    case State::Unhandled:
        return Tr::tr("Unhandled");
    }
    Q_UNREACHABLE_RETURN({});
}

Tone stateTone(State state)
{
    constexpr std::array tones{Tone::Success, Tone::Info, Tone::Warning, Tone::Danger, Tone::Muted};
    return tones.at(size_t(state));
}

bool isAside(const ResourceRow &row)
{
    return row.state == State::Unhandled && row.role != Role::Unknown && row.role != Role::Shipped;
}

QString standingLabel(const ResourceRow &row)
{
    if (!isAside(row))
        return stateLabel(row.state);
    if (row.role == Role::Working)
        return Tr::tr("Working file");
    if (row.role == Role::Ignored)
        return Tr::tr("Ignored");
    // A plural, such as "entities", takes no article.
    if (row.holderType.isEmpty() || (row.holderType.endsWith(u's') && !row.holderType.endsWith(u"as")))
        return Tr::tr("In use");
    const bool takesAn = QStringView(u"aeiou").contains(row.holderType.front());
    if (row.role == Role::Packed)
        return (takesAn ? Tr::tr("In an %1") : Tr::tr("In a %1")).arg(row.holderType);
    return (takesAn ? Tr::tr("Used by an %1") : Tr::tr("Used by a %1")).arg(row.holderType);
}

QIcon standingIcon(const ResourceRow &row)
{
    if (row.warnings > 0 && (row.state == State::Built || isAside(row)))
        return severityIcon(Severity::Warning);
    return isAside(row) && row.role != Role::Ignored ? themedIcon("link", Tone::Muted) : stateIcon(row.state);
}

QIcon platformIcon(const Project *project, const QString &platform, Tone tone)
{
    QStringList profiles{profileForPlatform(platform)};
    const qsizetype index = project ? project->platforms.names().indexOf(platform) : -1;
    for (const Profile &profile : index < 0 ? std::vector<Profile>() : project->profiles[index])
        profiles.append(QFileInfo(profile.file).baseName());
    return themedIcon(profiles.contains("mobile") ? "device-mobile"
                      : profiles.contains("web")  ? "device-web"
                                                  : "platform",
                      tone);
}

} // namespace kiln
