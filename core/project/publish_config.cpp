#include "core/project/publish_config.h"

#include "core/base/text.h"
#include "core/project/platforms.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>
#include <span>

namespace kiln {
namespace {

Result<void> readText(QString &field, const JsonNode &node, bool isName)
{
    QString text = node.scalar.toString().trimmed();
    // Names that look the same must lead to the same history.
    if (isName)
        text = text.normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ');
    if (text.isEmpty())
        return makeError(Tr::tr("\"%1\" must be text in quotes, and not empty.").arg(node.key), {}, node.position);
    if (isName && !isPlainName(text)) {
        return makeError(Tr::tr("\"%1\" names a folder, so it must be one line of up to 100 characters, with no dot at "
                                "its start and none of %2.")
                             .arg(node.key, R"(/ \ : * ? " < > |)"),
                         {}, node.position);
    }
    field = QString(text).replace(u'\\', u'/');
    return {};
}

Result<void> readBudgets(QMap<QString, qint64> &budgets, const JsonNode &node)
{
    if (!node.isObject())
        return makeError(Tr::tr("Expected budgets in braces, such as {\"Core\": \"50 MB\"}."), {}, node.position);
    for (const JsonNode &budget : node.children) {
        const auto size = parseSize(budget.isString() ? budget.scalar.toString() : toJsonText(budget.toValue()));
        if (!size)
            return makeError(size.error().message, {}, budget.position);
        budgets.insert(budget.key, *size);
    }
    return {};
}

Result<void> readDestinations(QMap<QString, QString> &destinations, const JsonNode &node)
{
    const QString shape = Tr::tr("Expected destinations in braces, such as {\"live\": \"cdn:game/live\"}.");
    if (!node.isObject())
        return makeError(shape, {}, node.position);
    for (const JsonNode &named : node.children) {
        const QString channel = named.key.trimmed().normalized(QString::NormalizationForm_C).replace(QChar::Nbsp, u' ');
        if (!isPlainName(channel))
            return makeError(Tr::tr("\"%1\" cannot name a channel. Use a word with no slash or colon.").arg(named.key),
                             {}, named.keyPosition);
        const auto place = named.isString() ? parseDestination(named.scalar.toString()) : makeError(shape);
        if (!place)
            return makeError(place.error().message, {}, named.position);
        if (const QString other = destinations.key(*place); !other.isEmpty() && other != channel)
            return makeError(Tr::tr("The channel \"%1\" has this destination too. Give each its own.").arg(other), {},
                             named.position);
        destinations.insert(channel, *place);
    }
    return {};
}

/// One name may stand without brackets.
Result<void> readNames(QStringList &names, const JsonNode &node)
{
    for (const JsonNode &item : node.isArray() ? std::span(node.children) : std::span(&node, 1)) {
        if (!item.isString())
            return makeError(Tr::tr("\"%1\" must be a list of names in quotes.").arg(node.key), {}, item.position);
        names.append(item.scalar.toString().trimmed());
    }
    return {};
}

Result<void> readPatches(std::optional<int> &patches, const JsonNode &node)
{
    bool isNumber = node.scalar.isBool();
    const int count = isNumber ? int(node.scalar.toBool()) : node.scalar.toVariant().toString().toInt(&isNumber);
    if (!isNumber || count < 0 || count > PublishConfig::maxPatches)
        return makeError(Tr::tr("\"patches\" counts earlier versions. Write a whole number from 0 to %1.")
                             .arg(PublishConfig::maxPatches),
                         {}, node.position);
    patches = count;
    return {};
}

Result<void> readCompression(std::optional<QStringList> &compression, const JsonNode &node)
{
    QStringList names;
    if (!node.scalar.isBool())
        KILN_TRY(readNames(names, node));
    const auto known = parseCompression(node.scalar.toBool() ? QStringList{"zstd", "gzip"} : names);
    if (!known)
        return makeError(known.error().message, {}, node.position);
    compression = *known;
    return {};
}

/// The keys that the file and its presets share. `otherKeys` are for the message.
Result<void> readChoice(PublishPreset &choices, const JsonNode &member, const QStringList &otherKeys)
{
    if (member.key == u"target" || member.key == u"channel")
        return readText(choices.channel, member, true);
    if (member.key == u"staging")
        return readText(choices.staging, member, false);
    if (member.key == u"publish")
        return readText(choices.publish, member, false);
    if (member.key == u"patches")
        return readPatches(choices.patches, member);
    if (member.key == u"compress")
        return readCompression(choices.compression, member);
    const QStringList keys = QStringList{"target", "staging", "publish", "patches", "compress"} + otherKeys;
    return makeError(Tr::tr("There is no setting \"%1\". There can be: %2.").arg(member.key, keys.join(u", "))
                         + didYouMean(member.key, keys),
                     {}, member.keyPosition);
}

Result<void> readPresets(QMap<QString, PublishPreset> &presets, const JsonNode &node)
{
    const QString shape = Tr::tr("Expected presets in braces, such as {\"Beta\": {\"target\": \"beta\"}}.");
    if (!node.isObject())
        return makeError(shape, {}, node.position);
    for (const JsonNode &named : node.children) {
        if (!named.isObject())
            return makeError(shape, {}, named.position);
        PublishPreset &preset = presets[named.key];
        for (const JsonNode &member : named.children) {
            if (member.key == u"platforms")
                KILN_TRY(readNames(preset.platforms, member));
            else if (member.key == u"packages")
                KILN_TRY(readNames(preset.packages, member));
            else
                KILN_TRY(readChoice(preset, member, {"platforms", "packages"}));
        }
    }
    return {};
}

} // namespace

Result<PublishConfig> PublishConfig::read(const JsonNode &root)
{
    if (!root.isObject())
        return makeError(Tr::tr("Expected settings in braces, such as {\"name\": \"game\"}."), {}, root.position);
    PublishConfig config;
    PublishPreset choices{config.channel, config.staging, config.publish};
    for (const JsonNode &member : root.children) {
        if (member.key == u"name")
            KILN_TRY(readText(config.name, member, true));
        else if (member.key == u"budgets")
            KILN_TRY(readBudgets(config.budgets, member));
        else if (member.key == u"presets")
            KILN_TRY(readPresets(config.presets, member));
        else if (member.key == u"destinations")
            KILN_TRY(readDestinations(config.destinations, member));
        else if (member.key != u"$schema")
            KILN_TRY(readChoice(choices, member, {"name", "budgets", "presets", "destinations"}));
    }
    config.channel = choices.channel;
    config.staging = choices.staging;
    config.publish = choices.publish;
    config.patches = choices.patches.value_or(0);
    config.compression = choices.compression.value_or(QStringList());
    return config;
}

bool isRemotePlace(const QString &place)
{
    static const QRegularExpression start(uR"(\A(?![A-Za-z]:[/\\])[^/\\:]*:)"_s);
    return place.contains(start);
}

Result<QString> parseDestination(const QString &text)
{
    // A comma or a leading colon would begin rclone's options, which can name programs to run.
    static const QRegularExpression remote(uR"(\A\w[\w .+@-]*:(?!//))"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    const QString place = text.trimmed().replace(u'\\', u'/');
    if (place.isEmpty() || std::ranges::any_of(place, [](QChar letter) { return letter < u' '; })
        || (isRemotePlace(place) && !place.contains(remote))) {
        return makeError(Tr::tr("A destination is a folder, or a remote's name and a path, such as cdn:game/live. Set "
                                "the remote up with \"rclone config\", which keeps its address, options and keys."));
    }
    const qsizetype pathStart = isRemotePlace(place) ? place.indexOf(u':') + 1 : 0;
    const QString path = place.sliced(pathStart);
    // Two slashes begin a Windows share.
    return place.first(pathStart) + (path.startsWith(u"//") ? u"/"_s : QString())
           + QDir::cleanPath(path.startsWith(u"//") ? path.sliced(1) : path);
}

Result<QStringList> parseCompression(const QStringList &names)
{
    static const QRegularExpression separator(uR"([,\s]+)"_s);
    bool zstd = false, gzip = false;
    for (const QString &name : names.join(u',').toLower().split(separator, Qt::SkipEmptyParts)) {
        if (name == u"zstd" || name == u"zst")
            zstd = true;
        else if (name == u"gzip" || name == u"gz")
            gzip = true;
        else if (name != u"none")
            return makeError(Tr::tr("There is no compression \"%1\". Write zstd, gzip or none.").arg(name)
                             + didYouMean(name, {"zstd", "gzip", "none"}));
    }
    return (zstd ? QStringList{"zstd"} : QStringList()) + (gzip ? QStringList{"gzip"} : QStringList());
}

Result<qint64> parseSize(const QString &text)
{
    // A comma before three digits could be either separator, so it is not taken for a decimal one.
    static const QRegularExpression shape(uR"(^(\d{1,15}(?:\.\d+|,\d{1,2})?)\s*(?:([kmgt])(i?))?(?:b|bytes?)?$)"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    const auto match = shape.match(text.trimmed().toLower());
    const double unit = match.captured(3).isEmpty() ? 1000 : 1024;
    const auto power = match.hasCaptured(2) ? u"kmgt"_s.indexOf(match.captured(2)) + 1 : 0;
    bool isNumber = false;
    const double bytes = match.captured(1).replace(u',', u'.').toDouble(&isNumber) * std::pow(unit, power);
    if (!isNumber || bytes > 1e18)
        return makeError(Tr::tr("\"%1\" is not a size. Write it like \"50 MB\" or \"1.5 GiB\".").arg(text));
    return std::llround(bytes);
}

} // namespace kiln
