#include "core/base/chosen_programs.h"

#include <QSettings>
#include <QStandardPaths>
#include <QVersionNumber>

namespace kiln {
namespace {

constexpr auto blenderKey = "programs/blender";

/// The window's, whichever of Kiln's programs asks.
QSettings preferences()
{
    return QSettings(QSettings::defaultFormat(), QSettings::UserScope, "Kiln", "Kiln");
}

/// Where its installers put it on Windows and macOS, none of which is on the PATH. Empty if it is not there.
QString installedBlender()
{
    QStringList files;
    if (const QString programs = qEnvironmentVariable("ProgramFiles"); !programs.isEmpty()) {
        const QDir maker(programs + "/Blender Foundation");
        QStringList versions = maker.entryList({"Blender*"}, QDir::Dirs);
        std::ranges::sort(versions, std::greater(),
                          [](const QString &name) { return QVersionNumber::fromString(name.section(u' ', -1)); });
        for (const QString &version : std::as_const(versions))
            files.append(maker.filePath(version + "/blender.exe"));
        files.append(qEnvironmentVariable("ProgramFiles(x86)") + "/Steam/steamapps/common/Blender/blender.exe");
    }
    files.append("/Applications/Blender.app/Contents/MacOS/Blender");
    const auto found = std::ranges::find_if(files, qOverload<const QString &>(&QFileInfo::exists));
    return found == files.end() ? QString() : QDir::fromNativeSeparators(*found);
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
    const QString installed = installedBlender();
    return installed.isEmpty() || !QStandardPaths::findExecutable("blender").isEmpty() ? "blender" : installed;
}

} // namespace kiln
