#include "core/base/chosen_programs.h"

#include <QSettings>

namespace kiln {
namespace {

constexpr auto blenderKey = "programs/blender";

/// The window's, whichever of Kiln's programs asks.
QSettings preferences()
{
    return QSettings(QSettings::defaultFormat(), QSettings::UserScope, "Kiln", "Kiln");
}

} // namespace

QString preferredBlender()
{
    return preferences().value(blenderKey).toString();
}

void setPreferredBlender(const QString &file)
{
    preferences().setValue(blenderKey, file);
}

QString blenderCommand()
{
    for (const QString &command : {qEnvironmentVariable("KILN_BLENDER"), preferredBlender()}) {
        if (!command.isEmpty())
            return command;
    }
    return "blender";
}

} // namespace kiln
