#include "core/project/publish_config.h"

#include "core/base/text.h"
#include "core/project/platforms.h"

#include <QRegularExpression>

#include <cmath>

namespace kiln {
namespace {

Result<void> readText(QString &field, const JsonNode &node, bool isName)
{
    const QString text = node.scalar.toString().trimmed();
    if (text.isEmpty())
        return makeError(Tr::tr("\"%1\" must be text in quotes, and not empty.").arg(node.key), {}, node.position);
    if (isName && !isPlainName(text))
        return makeError(Tr::tr("\"%1\" names a folder, so it can have no slash or colon.").arg(node.key), {},
                         node.position);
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

Result<void> readMember(PublishConfig &config, const JsonNode &member)
{
    if (member.key == u"name")
        return readText(config.name, member, true);
    if (member.key == u"target" || member.key == u"channel")
        return readText(config.channel, member, true);
    if (member.key == u"staging")
        return readText(config.staging, member, false);
    if (member.key == u"publish")
        return readText(config.publish, member, false);
    if (member.key == u"budgets")
        return readBudgets(config.budgets, member);
    if (member.key == u"$schema")
        return {};
    const QStringList keys{"name", "target", "staging", "publish", "budgets"};
    return makeError(Tr::tr("There is no setting \"%1\". The file can have: %2.").arg(member.key, keys.join(u", "))
                         + didYouMean(member.key, keys),
                     {}, member.keyPosition);
}

} // namespace

Result<PublishConfig> PublishConfig::read(const JsonNode &root)
{
    if (!root.isObject())
        return makeError(Tr::tr("Expected settings in braces, such as {\"name\": \"game\"}."), {}, root.position);
    PublishConfig config;
    for (const JsonNode &member : root.children)
        KILN_TRY(readMember(config, member));
    return config;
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
