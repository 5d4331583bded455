#include "core/project/platforms.h"

#include "core/base/text.h"
#include "core/project/config_fields.h"

namespace kiln {

bool isPlainName(const QString &name)
{
    const auto isForbidden = [](QChar letter) { return letter < u' ' || QStringView(u"/\\:*?\"<>|").contains(letter); };
    return !name.isEmpty() && name.size() <= 100 && !name.startsWith(u'.') && name == name.trimmed()
           && std::ranges::none_of(name, isForbidden);
}

Result<Platforms> Platforms::read(const JsonNode &root)
{
    if (!root.isArray())
        return makeError(Tr::tr("Expected a list of platforms, such as [\"pc\", \"android\"]."), {}, root.position);
    Platforms platforms;
    for (const JsonNode &item : root.children) {
        if (item.isObject())
            KILN_TRY(platforms.addObject(item));
        else
            KILN_TRY(platforms.add(item));
    }
    return platforms;
}

Result<int> Platforms::add(const JsonNode &node)
{
    const QString name = node.scalar.toString().trimmed().normalized(QString::NormalizationForm_C);
    if (!isPlainName(name) || name.contains(u'.')) {
        return makeError(Tr::tr("%1 cannot name a platform. Use a word in quotes, with no dot or slash.")
                             .arg(toJsonText(node.toValue())),
                         {}, node.position);
    }
    if (name.contains(u',') || name.contains(u';'))
        return makeError(Tr::tr("Give each platform its own quotes, such as [\"pc\", \"android\"]."), {},
                         node.position);
    if (const auto known = find(name))
        return known;
    if (count() == maxCount)
        return makeError(Tr::tr("A project can have at most %1 platforms.").arg(maxCount - 1), {}, node.position);
    m_names.append(name);
    return count() - 1;
}

Result<void> Platforms::addObject(const JsonNode &object)
{
    const auto fields = platformFields().readSettings(object);
    KILN_TRY(fields);
    if (!fields->contains("name")) {
        return makeError(Tr::tr("This platform needs a name, such as {\"name\": \"web\", \"profile\": \"pixi\"}."), {},
                         object.position);
    }
    const auto platform = add(*object.find(u"name"));
    KILN_TRY(platform);
    if (const QJsonValue profiles = fields->value("profile"); profiles.isArray())
        m_profiles[*platform] = {toStringList(profiles), object.find(u"profile")->position};
    if (!fields->value("publish").toBool(true))
        m_unpublished |= platformBit(*platform);
    return {};
}

std::optional<Platforms::ProfileChoice> Platforms::profileChoice(int platform) const
{
    const auto found = m_profiles.find(platform);
    return found == m_profiles.end() ? std::nullopt : std::optional(found->second);
}

QStringList Platforms::namesOf(PlatformMask mask) const
{
    QStringList names;
    for (int platform = 0; platform < count(); ++platform) {
        if (mask & platformBit(platform))
            names.append(name(platform));
    }
    return names;
}

Result<int> Platforms::find(const QString &name) const
{
    if (const qsizetype index = m_names.indexOf(name, 0, Qt::CaseInsensitive); index >= 0)
        return int(index);
    return makeError(
        Tr::tr("\"%1\" is not a platform of this project, which has: %2. Add it to platform.json if it is new.")
            .arg(name, m_names.join(u", "))
        + didYouMean(name, m_names));
}

Result<PlatformMask> Platforms::select(const QStringList &names) const
{
    PlatformMask mask = 0;
    for (const QString &name : names.isEmpty() ? m_names : names) {
        const auto platform = find(name);
        KILN_TRY(platform);
        mask |= platformBit(*platform);
    }
    return mask;
}

PlatformMask Platforms::ofTag(std::string_view tag) const
{
    for (int platform = 1; platform < count(); ++platform) {
        if (QAnyStringView::compare(m_names[platform], QUtf8StringView(tag), Qt::CaseInsensitive) == 0)
            return platformBit(platform);
    }
    return 0;
}

} // namespace kiln
