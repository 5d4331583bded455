#include "core/processors/model/blender/blend_export.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"
#include "core/processors/model/file_finder.h"
#include "core/processors/model/materials/images.h"

#include <QProcess>
#include <QResource>
#include <QTemporaryDir>

namespace kiln::model {
namespace {

Result<void> trackLibrary(const QString &typed, ProcessContext &context)
{
    if (findBlendLibrary(context, context.sourcePath(), typed))
        return {};
    return makeError(Tr::tr("It links to \"%1\", which is not in the project. Add that file, and in Blender choose "
                            "File > External Data > Make Paths Relative.")
                         .arg(typed));
}

/// The file to open, or an empty text for one that is missing.
Result<QString> fileOfImage(const QString &typed, ProcessContext &context)
{
    tinygltf::Image image;
    image.uri = typed.toStdString();
    const auto path = findImageFile(image, context);
    if (!path)
        return QString();
    // Blender would take a Git LFS pointer for an empty picture.
    KILN_TRY(context.read(*path));
    return context.use(*path).value_or(QString());
}

/// See export_blend.py.
Result<QString> answer(const QJsonDocument &question, const QString &blender, ProcessContext &context)
{
    const QString kind = question["kind"].toString();
    const QString text = question["text"].toString();
    if (kind == "image")
        return fileOfImage(text, context);
    if (kind == "collections") {
        return makeError(Tr::tr("It has no collection called \"%1\". Mend the setting \"collection\". It has: %2.")
                             .arg(context.settings()["collection"].toString(), text));
    }
    if (kind == "library") {
        KILN_TRY(trackLibrary(text, context));
    } else if (kind == "modifiers") {
        context.report(makeWarning(Tr::tr("The modifiers of \"%1\" give its shape keys different numbers of vertices, "
                                          "so they are left out. Apply them, or turn their merging off.")
                                       .arg(text)));
    } else if (kind == "program" && QFileInfo(text).canonicalFilePath() != QFileInfo(blender).canonicalFilePath()) {
        // A script that starts Blender stays the same when Blender is upgraded.
        (void)context.program(text);
    }
    return QString();
}

/// Answers until Blender ends, and gives the last things that it printed.
Result<QStringList> converse(QProcess &blender, ProcessContext &context)
{
    constexpr QByteArrayView mark = "@kiln ";
    constexpr qsizetype linesKept = 20;
    QStringList printed;
    while (blender.canReadLine() || blender.waitForReadyRead(-1)) {
        if (!blender.canReadLine())
            continue;
        const QByteArray line = blender.readLine();
        if (line.startsWith(mark)) {
            const auto text = answer(QJsonDocument::fromJson(line.sliced(mark.size())), blender.program(), context);
            KILN_TRY(text);
            blender.write(QJsonDocument(QJsonObject{{"text", *text}}).toJson(QJsonDocument::Compact) + '\n');
        } else if (!line.trimmed().isEmpty()) {
            printed << decodeText(line.left(500)).text.trimmed();
            printed.remove(0, printed.size() > linesKept ? 1 : 0);
        }
    }
    blender.waitForFinished(-1);
    return printed;
}

Diagnostic exportError(const QStringList &printed, const ProcessContext &context)
{
    // The last line says less than the exception before it, and many builds of Blender always miss Draco.
    QStringList errors = printed.filter(u"error", Qt::CaseInsensitive);
    errors.removeIf([](const QString &line) { return line.contains("script failed") || line.contains("Draco"); });
    QString cause = !errors.isEmpty() ? errors.last() : !printed.isEmpty() ? printed.last() : Tr::tr("it said nothing");
    return makeError(Tr::tr("Blender could not export it (%1). Check that this Blender opens the file, and exports "
                            "it as glTF.")
                         .arg(cause.replace(context.sourceFile(), context.sourcePath())));
}

} // namespace

Result<QByteArray> exportBlend(ProcessContext &context)
{
    const auto program = context.program(u"blender"_s);
    if (!program) {
        return makeError(Tr::tr("It needs Blender, which was not found. Put blender on the PATH, or name it in "
                                "KILN_BLENDER or in Kiln's preferences. Or export a .glb of the same name beside it."));
    }
    const QByteArray script = QResource(u":/model/blender/export_blend.py"_s).uncompressedData();
    const QTemporaryDir scratch(context.scratchFolder() + "/blender");
    const QString output = scratch.filePath(u"model.glb"_s);
    if (!scratch.isValid())
        return makeError(scratch.errorString());
    const QJsonArray arguments{output, context.settings()["collection"].toString()};

    QProcess blender;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"TMPDIR", "TEMP", "TMP"})
        environment.insert(name, scratch.path());
    blender.setProcessEnvironment(environment);
    blender.setProcessChannelMode(QProcess::MergedChannels);
    blender.start(*program, {"--background", "--factory-startup", "--disable-autoexec", "-noaudio", "--threads",
                             QString::number(context.threadCount()), context.sourceFile(), "--python-exit-code", "1",
                             "--python-expr", QString::fromUtf8(script), "--",
                             QString::fromUtf8(QJsonDocument(arguments).toJson(QJsonDocument::Compact))});
    if (!blender.waitForStarted(-1))
        return makeError(Tr::tr("Cannot start %1: %2.").arg(*program, blender.errorString()));
    const auto printed = converse(blender, context);
    if (!printed) {
        blender.kill();
        blender.waitForFinished(-1);
        return printed.error();
    }
    auto glb = readFile(output);
    const bool hasSucceeded = blender.exitStatus() == QProcess::NormalExit && blender.exitCode() == 0;
    if (!glb || !hasSucceeded)
        return exportError(*printed, context);
    return glb;
}

} // namespace kiln::model
