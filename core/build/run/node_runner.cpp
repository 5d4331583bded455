#include "core/build/run/node_runner.h"

#include "core/base/json_reader.h"
#include "core/build/run/command_runner.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace kiln {
namespace {

enum MessageType { AskVersion = 0, Build = 2, Finished = 3 };

QString findScript(const JobOrder &order)
{
    // As Node does, take "stamp" for stamp.js or stamp/index.js.
    const QString typed = QDir::cleanPath(
        QDir(order.projectRoot + "/processors").filePath(QString(order.processor).replace(u'\\', u'/')));
    return QFileInfo::exists(typed) || !QFileInfo::exists(typed + ".js") ? typed : typed + ".js";
}

QString workingFolder(const JobOrder &order)
{
    // content.js counted from the folder that it was started in, which is nearly always the project.
    const QString typed = order.settings["workingDirectory"].toString();
    const QString inProject = QDir(order.projectRoot).filePath(typed);
    return QFileInfo::exists(inProject) ? inProject : QFileInfo(typed).absoluteFilePath();
}

/// The only way for a script to learn the platform being built is the target folder's name.
bool readsTargetFolderName(const QString &script)
{
    static const QRegularExpression signs(
        uR"((dirname|parse)\s*\([^)]*target|targetPath\s*\.\s*(split|match|includes|indexOf)|\.target['"`/\\$])"_s,
        QRegularExpression::CaseInsensitiveOption);
    const auto text = readFile(script);
    return text && QString::fromUtf8(*text).contains(signs);
}

/// Keeps the name that the processor chose, since its other outputs may mention it.
QString tailOf(const QString &file, const QString &stem)
{
    static const QRegularExpression unsafe(u"[^A-Za-z0-9_.-]"_s);
    const QString name = QFileInfo(file).fileName().replace(unsafe, u"_"_s);
    return name.startsWith(stem) ? name.mid(stem.size()) : '.' + name.right(80);
}

Result<void> reportErrors(const QJsonObject &reply, JobContext &context)
{
    const QJsonValue errors = reply["errors"];
    for (const auto &error : errors.isString() ? QJsonArray{errors} : errors.toArray())
        context.report(makeError(error.isString() ? error.toString() : toJsonText(error)));
    if (!context.result().diagnostics.isEmpty())
        return {};
    context.result().causeIsInLog = true;
    return makeError(Tr::tr("%1 reported a failure, and gave no reason.").arg(context.order().processor));
}

} // namespace

Result<void> NodeRunner::start(Instance &instance, const QString &node, const JobOrder &order)
{
    instance.script = findScript(order);
    if (!QFileInfo::exists(instance.script)) {
        return makeError(
            Tr::tr("The processor processors/%1 does not exist. Add it, or mend its \"path\" in pipeline.json.")
                .arg(order.processor));
    }
    if (const int limit = order.settings["maxRestartCount"].toInt(); limit > 0 && instance.starts >= limit) {
        return makeError(Tr::tr("%1 died on an earlier file, and its maxRestartCount of %2 allows no new start.")
                             .arg(order.processor, QString::number(limit)));
    }

    QFile hookText(u":/processing/module_hook.cjs"_s);
    const QString hook = order.scratchFolder + "/module_hook.cjs";
    KILN_TRY(writeFile(hook, hookText.open(QIODevice::ReadOnly) ? hookText.readAll() : QByteArray()));

    auto channel = std::make_unique<NodeChannel>();
    QProcess &process = channel->process();
    process.setProgram(node);
    process.setArguments(QStringList{"--require", hook, instance.script} + toStringList(order.settings["arguments"]));
    process.setWorkingDirectory(workingFolder(order));
    process.setProcessEnvironment(environmentFor(order));
    process.setStandardInputFile(QProcess::nullDevice());
    if (order.settings["suppressStdio"].toBool()) {
        process.setStandardOutputFile(QProcess::nullDevice());
        process.setStandardErrorFile(QProcess::nullDevice());
    } else {
        process.setProcessChannelMode(QProcess::ForwardedChannels);
    }
    KILN_TRY(channel->start());
    channel->send({{"type", AskVersion}, {"data", QJsonObject()}});
    instance.channel = std::move(channel);
    instance.asksForPlatform = order.settings["perPlatform"].toBool(readsTargetFolderName(instance.script));
    ++instance.starts;
    return {};
}

Result<std::optional<QJsonObject>> NodeRunner::request(Instance &instance, JobContext &context)
{
    const JobOrder &order = context.order();
    const QString platform = instance.asksForPlatform ? context.platform() : order.sourcePlatform;
    const QString folder = u"%1/%2.%3.target"_s.arg(order.scratchFolder, context.package(), platform);
    KILN_TRY(makeFolder(folder));
    instance.channel->send({{"type", Build},
                            {"data", QJsonObject{{"sourcePath", order.sourceFile},
                                                 {"targetPath", folder + '/' + order.stem},
                                                 {"platform", order.sourcePlatform}}}});
    while (const auto message = instance.channel->receive()) {
        if (message->value("type") != Finished)
            continue;
        context.result().toolFiles = toStringList(message->value("modules"));
        for (QString &file : context.result().toolFiles)
            file = QDir::fromNativeSeparators(file);
        context.result().isOutdated = message->value("isRelinked").toBool();
        if (QFileInfo(instance.script).isFile())
            context.result().toolFiles.prepend(instance.script);
        return message->value("data").toObject();
    }
    return std::nullopt;
}

Result<void> NodeRunner::run(JobContext &context)
{
    const JobOrder &order = context.order();
    Instance &instance = m_instances[QJsonDocument(order.settings).toJson(QJsonDocument::Compact)];
    auto node = context.program(u"node"_s);
    if (!node)
        node = context.program(u"nodejs"_s);
    if (!node)
        return makeError(Tr::tr("%1 needs Node.js, which was not found. Install it.").arg(order.processor));
    // Some processors exit after each answer, and content.js started them again.
    const bool wasRunning = instance.channel && !instance.channel->process().waitForFinished(0);
    if (!wasRunning)
        KILN_TRY(start(instance, *node, order));
    auto answer = request(instance, context);
    if (wasRunning && answer && !*answer && instance.channel->process().exitCode() == 0) {
        // It was still on its way out when it was asked.
        KILN_TRY(start(instance, *node, order));
        answer = request(instance, context);
    }
    KILN_TRY(answer);
    const std::optional<QJsonObject> &reply = *answer;
    if (!reply) {
        const QString end = describeEnd(instance.channel->process());
        instance.channel.reset();
        context.result().causeIsInLog = true;
        return makeError(Tr::tr("%1 %2 before it answered.").arg(order.processor, end));
    }
    if (!reply->value("success").toVariant().toBool())
        return reportErrors(*reply, context);

    const QDir base(workingFolder(order));
    QStringList outputs = toStringList(reply->value("outputs"));
    outputs.removeDuplicates();
    for (const QString &file : outputs)
        context.result().outputs.append({tailOf(file, order.stem), base.filePath(file)});
    for (const QString &file : toStringList(reply->value("references")))
        context.result().usedFiles.append(QDir::cleanPath(base.filePath(file)));
    return {};
}

} // namespace kiln
