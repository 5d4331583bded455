#include "core/release/publish/presets.h"

#include "core/base/text.h"
#include "core/project/config_editor.h"
#include "core/release/publish/channel.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace kiln {
namespace {

QString shellWord(QString word)
{
    static const QRegularExpression plain(uR"(\A[\w@%+=:,./-]+\z)"_s);
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', uR"('\'')"_s) + u'\'';
}

/// The options that lead from publish.json's own choices to the request's, apart from the channel.
QStringList optionsFor(const Project &project, const PublishRequest &request)
{
    const PublishConfig &usual = project.publishing;
    const PublishConfig config = configInForce(project, request);
    QStringList options;
    if (config.publish != usual.publish)
        options << "--publish" << config.publish;
    if (config.staging != usual.staging)
        options << "--staging" << config.staging;
    for (const QString &platform : request.build.platforms)
        options << "--platform" << platform;
    for (const QString &package : request.build.packages)
        options << "--package" << package;
    if (config.patches != usual.patches)
        options << "--patches" << QString::number(config.patches);
    if (config.compression != usual.compression)
        options << "--compress" << (config.compression.isEmpty() ? u"none"_s : config.compression.join(u','));
    return options;
}

Result<void> saveMembers(const Project &project, const QStringList &place,
                         const QList<std::pair<QString, QJsonValue>> &members)
{
    for (const auto &[key, value] : members)
        KILN_TRY(editConfigFile(project.absolute("publish.json"), place + QStringList{key}, value));
    return {};
}

QJsonValue valueIf(bool isWanted, const QJsonValue &value)
{
    return isWanted ? value : QJsonValue::Undefined;
}

} // namespace

Result<PublishRequest> withPreset(const Project &project, const QString &name, PublishRequest request)
{
    const auto &presets = project.publishing.presets;
    const auto preset = presets.find(name);
    if (preset == presets.end())
        return makeError(Tr::tr("publish.json has no preset \"%1\".").arg(name) + didYouMean(name, presets.keys()));
    const auto fill = [](auto &field, const auto &value) {
        if (field == std::remove_reference_t<decltype(field)>())
            field = value;
    };
    fill(request.channel, preset->channel);
    fill(request.stagingFolder, preset->staging);
    fill(request.publishFolder, preset->publish);
    fill(request.build.platforms, preset->platforms);
    fill(request.build.packages, preset->packages);
    fill(request.patches, preset->patches);
    fill(request.compression, preset->compression);
    return request;
}

Result<void> savePreset(const Project &project, const QString &name, const PublishRequest &request)
{
    const PublishConfig config = configInForce(project, request);
    const BuildRequest &build = request.build;
    return saveMembers(project, {"presets", name},
                       {{"target", config.channel},
                        {"channel", QJsonValue::Undefined},
                        {"publish", valueIf(config.publish != project.publishing.publish, config.publish)},
                        {"staging", valueIf(config.staging != project.publishing.staging, config.staging)},
                        {"platforms", valueIf(!build.platforms.isEmpty(), QJsonArray::fromStringList(build.platforms))},
                        {"packages", valueIf(!build.packages.isEmpty(), QJsonArray::fromStringList(build.packages))},
                        {"patches", config.patches},
                        {"compress", QJsonArray::fromStringList(config.compression)}});
}

Result<void> saveDestination(const Project &project, const PublishRequest &request)
{
    const PublishConfig config = configInForce(project, request);
    const QString place = config.destinations.value(config.channel);
    if (place == project.publishing.destinations.value(config.channel))
        return {};
    return saveMembers(project, {"destinations"}, {{config.channel, valueIf(!place.isEmpty(), place)}});
}

Result<void> saveAsDefaults(const Project &project, const PublishRequest &request)
{
    KILN_TRY(saveDestination(project, request));
    const PublishConfig config = configInForce(project, request);
    return saveMembers(
        project, {},
        {{"staging", config.staging},
         {"publish", config.publish},
         {"channel", QJsonValue::Undefined},
         {"target", config.channel},
         {"patches", valueIf(config.patches > 0, config.patches)},
         {"compress", valueIf(!config.compression.isEmpty(), QJsonArray::fromStringList(config.compression))}});
}

QString shellLine(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

QString commandLine(const Project &project, const PublishRequest &request, const std::optional<VersionName> &origin,
                    const QString &preset, bool deploys)
{
    const QString channel = configInForce(project, request).channel;
    const QStringList options = optionsFor(project, request);
    const auto saved = withPreset(project, preset, {});
    const bool isPreset =
        saved && optionsFor(project, *saved) == options && configInForce(project, *saved).channel == channel;
    const bool isPromotion = origin && origin->channel != channel;

    QStringList words{"kiln"};
    if (isPromotion)
        words << "promote" << origin->channel << channel << QString::number(origin->number);
    else if (origin)
        words << "rollback" << QString::number(origin->number);
    else
        words << "publish";
    if (!isPromotion && !isPreset)
        words << "--channel" << channel;
    words << (isPreset ? QStringList{"--preset", preset} : options);
    if (request.destination && *request.destination != project.publishing.destinations.value(channel))
        words << "--destination" << *request.destination;
    if (deploys)
        words << "--deploy";
    if (!request.notes.trimmed().isEmpty())
        words << "--notes" << request.notes.trimmed();
    return shellLine(words);
}

} // namespace kiln
