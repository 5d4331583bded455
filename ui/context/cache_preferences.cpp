#include "ui/context/cache_preferences.h"

#include "core/build/cache/shared_cache.h"
#include "ui/context/cache_secret.h"
#include "ui/context/preferences.h"
#include "ui/context/project_context.h"

#include <QEventLoop>
#include <QSettings>
#include <QTimer>

namespace kiln::preferences {
namespace {

constexpr auto readOnlyKey = "sharedCache/readOnly";
constexpr std::pair<const char *, QString CacheSettings::*> textKeys[] = {
    {"sharedCache/location", &CacheSettings::location},
    {"sharedCache/user", &CacheSettings::user},
};

struct OpenCache : QObject
{
    CacheSettings settings;
    std::shared_ptr<SharedCache> cache;
    QString toldProblem;
};

OpenCache &openCacheOf(ProjectContext &context)
{
    const QString name = "openCache";
    QObject *child = context.findChild<QObject *>(name, Qt::FindDirectChildrenOnly);
    if (!child) {
        child = new OpenCache;
        child->setObjectName(name);
        child->setParent(&context);
    }
    return static_cast<OpenCache &>(*child);
}

} // namespace

void unlockSharedCache()
{
    constexpr int patienceMs = 2000;
    const CacheSecret &secret = CacheSecret::ofApplication();
    if (secret.isSettled())
        return;
    QEventLoop loop;
    QObject::connect(&secret, &CacheSecret::settled, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    loop.exec();
}

CacheSettings sharedCache()
{
    const QSettings stored;
    CacheSettings settings{.isReadOnly = stored.value(readOnlyKey).toBool()};
    for (const auto &[key, member] : textKeys)
        settings.*member = stored.value(key).toString();
    (settings.user.isEmpty() ? settings.token : settings.password) = CacheSecret::ofApplication().text();
    return settings;
}

void setSharedCache(const CacheSettings &settings)
{
    QSettings stored;
    stored.setValue(readOnlyKey, settings.isReadOnly);
    CacheSecret::ofApplication().setText(settings.token.isEmpty() ? settings.password : settings.token);
    for (const auto &[key, member] : textKeys)
        stored.setValue(key, settings.*member);
}

CacheSettings withEnvironment(CacheSettings saved)
{
    const CacheSettings given = CacheSettings::fromEnvironment();
    saved.isReadOnly |= given.isReadOnly;
    saved.authorityFile = given.authorityFile;
    if (saved.location.isEmpty())
        saved.location = given.location;
    if (saved.user.isEmpty())
        saved.user = given.user;
    if (saved.password.isEmpty() && saved.token.isEmpty()) {
        saved.password = given.password;
        saved.token = given.token;
    }
    return saved;
}

void applyTo(BuildRequest &request, ProjectContext &context)
{
    request.runScripts = isTrusted(context.root());
    OpenCache &open = openCacheOf(context);
    if (const CacheSettings settings = withEnvironment(sharedCache());
        std::exchange(open.settings, settings) != settings) {
        if (open.cache)
            open.cache->link().stopUploads();
        const auto opened = SharedCache::open(settings);
        open.cache = opened ? *opened : nullptr;
        if (!opened)
            Q_EMIT context.logged({{Severity::Warning, opened.error().message}});
    }
    const QString problem = CacheSecret::ofApplication().problem();
    if (std::exchange(open.toldProblem, problem) != problem && !problem.isEmpty())
        Q_EMIT context.logged({{Severity::Warning, problem}});
    request.sharedCache = open.cache;
}

} // namespace kiln::preferences
