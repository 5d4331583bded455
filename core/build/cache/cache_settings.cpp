#include "core/build/cache/cache_settings.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace kiln {
namespace {

constexpr auto readOnlyVariable = "KILN_SHARED_CACHE_READ_ONLY";
constexpr std::pair<const char *, QString CacheSettings::*> textVariables[] = {
    {"KILN_SHARED_CACHE", &CacheSettings::location},          {"KILN_SHARED_CACHE_USER", &CacheSettings::user},
    {"KILN_SHARED_CACHE_PASSWORD", &CacheSettings::password}, {"KILN_SHARED_CACHE_TOKEN", &CacheSettings::token},
    {"KILN_SHARED_CACHE_CA", &CacheSettings::authorityFile},
};

QString absolutePath(const QString &path)
{
    const bool isInHome = path == u"~" || path.startsWith(u"~/");
    return QDir::cleanPath(QDir().absoluteFilePath(isInHome ? QDir::homePath() + path.sliced(1) : path));
}

} // namespace

CacheSettings CacheSettings::fromEnvironment()
{
    const QStringList waysToSayNo{"", "0", "false", "no", "off"};
    CacheSettings settings{.isReadOnly = !waysToSayNo.contains(qEnvironmentVariable(readOnlyVariable).toLower())};
    for (const auto &[variable, member] : textVariables)
        settings.*member = qEnvironmentVariable(variable);
    return settings;
}

QJsonObject CacheSettings::toJson() const
{
    QJsonObject json{{readOnlyVariable, isReadOnly}};
    for (const auto &[variable, member] : textVariables)
        json.insert(variable, this->*member);
    return json;
}

CacheSettings CacheSettings::fromJson(const QJsonObject &json)
{
    CacheSettings settings{.isReadOnly = json[readOnlyVariable].toBool()};
    for (const auto &[variable, member] : textVariables)
        settings.*member = json[variable].toString();
    return settings;
}

Result<CacheSettings> CacheSettings::normalized() const
{
    CacheSettings settings = *this;
    settings.location = location.trimmed();
    settings.token = token.trimmed();
    if (!authorityFile.isEmpty())
        settings.authorityFile = absolutePath(authorityFile);
    QUrl url(settings.location);
    // A URL with a slash too few, or with no scheme, must not become a folder that is named after a password.
    static const QRegularExpression urlStart(uR"(^(https?:|[^/\\]+:[^/\\]*@|[\w.-]+:\d+(/|$)))"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    if (url.isLocalFile() || (!isServer() && !settings.location.contains(urlStart))) {
        settings.location = absolutePath(url.isLocalFile() ? url.toLocalFile() : settings.location);
        return settings;
    }
    // An @ in the path is the rest of a password that holds a slash.
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")
        || url.hasQuery() || url.hasFragment() || url.path().contains(u'@')) {
        return makeError(Tr::tr("The shared cache must be a folder, or a URL such as https://cache.example.com/kiln."));
    }
    if (!url.userInfo().isEmpty()) {
        settings.user = url.userName();
        settings.password = url.password().isEmpty() ? password : url.password();
    }
    if (!url.path().endsWith(u'/'))
        url.setPath(url.path(QUrl::FullyEncoded) + '/', QUrl::TolerantMode);
    settings.location = url.toString(QUrl::RemoveUserInfo);
    return settings;
}

} // namespace kiln
