#include "core/release/publish/budgets.h"

#include "core/base/text.h"
#include "core/release/publish/archive_writer.h"

namespace kiln {
namespace {

/// content.js's runtime overflows its stack a little above this.
constexpr qint64 classicManifestLimit = 125'000;
constexpr size_t namedResources = 5;

bool isForPlatform(const QString &key, const Database::TargetName &target)
{
    const auto &[package, platform] = target;
    return key.startsWith(package + u'.') && key.sliced(package.size() + 1).compare(platform, Qt::CaseInsensitive) == 0;
}

QString budgetKey(const Project &project, const Database::TargetName &target)
{
    const QStringList keys = project.publishing.budgets.keys();
    const auto own = std::ranges::find_if(keys, [&](const QString &key) { return isForPlatform(key, target); });
    return own != keys.end() ? *own : target.first;
}

Diagnostic errorAtBudget(const Project &project, const QString &key, const QString &message)
{
    const auto root = readConfigFile(project.root, "publish.json");
    const JsonNode *budgets = root && *root ? (*root)->find(u"budgets") : nullptr;
    const JsonNode *budget = budgets ? budgets->find(key) : nullptr;
    return makeError(message, "publish.json", budget ? budget->keyPosition : Position());
}

void checkKeys(const Project &project, Diagnostics &found)
{
    for (const QString &key : project.publishing.budgets.keys()) {
        QStringList names = project.packages;
        bool isKnown = names.contains(key);
        for (const QString &package : project.packages) {
            for (const QString &platform : project.platforms.names()) {
                names.append(package + u'.' + platform);
                isKnown = isKnown || isForPlatform(key, {package, platform});
            }
        }
        if (!isKnown)
            found.append(errorAtBudget(project, key,
                                       Tr::tr("The budget \"%1\" names no package of this project. Write Package or "
                                              "Package.platform, or remove it.")
                                               .arg(key)
                                           + didYouMean(key, names)));
    }
}

QString largestResources(const TargetRecord &target)
{
    std::vector<const StoredTrace *> traces;
    for (const Placement &placement : target.placements)
        traces.push_back(placement.trace.get());
    const auto named = std::span(traces).first(std::min(traces.size(), namedResources));
    std::ranges::partial_sort(traces, traces.begin() + std::ssize(named), {}, [](const StoredTrace *trace) {
        return std::pair(-trace->outputBytes, std::string_view(trace->key.path));
    });
    QStringList parts;
    for (const StoredTrace *trace : named)
        parts.append(u"%1 (%2)"_s.arg(toQString(trace->key.path), formatSize(trace->outputBytes)));
    return parts.join(u", ");
}

void checkBudget(const Survey &survey, const TargetPlan &plan, Diagnostics &found)
{
    const Database::TargetName &target = plan.contents->name;
    const auto budget = budgetOf(survey.project, target);
    if (!budget)
        return;
    const qint64 size = archiveSize(survey, plan);
    if (size <= *budget)
        return;
    found.append(errorAtBudget(survey.project, budgetKey(survey.project, target),
                               Tr::tr("%1 (%2) is %3, which is %4 over its budget of %5. Make it smaller, or raise the "
                                      "budget. Its largest resources: %6.")
                                   .arg(target.first, target.second, formatSize(size), formatSize(size - *budget),
                                        formatSize(*budget), largestResources(survey.database.target(target)))));
}

void checkManifest(const TargetPlan &plan, Diagnostics &found)
{
    const auto &[package, platform] = plan.contents->name;
    const qint64 size = disk::status(plan.folder.path() + '/' + std::string(TargetFolder::manifestName)).stamp.size;
    if (size > classicManifestLimit)
        found.append(
            makeWarning(Tr::tr("It has %L1 bytes, and content.js's runtime can parse only %L2. Kiln's runtimes "
                               "can read it. If a game uses content.js's, split the package.")
                            .arg(size)
                            .arg(classicManifestLimit),
                        Project::targetFolder(package, platform) + '/' + toQString(TargetFolder::manifestName)));
}

} // namespace

std::optional<qint64> budgetOf(const Project &project, const Database::TargetName &target)
{
    const auto &budgets = project.publishing.budgets;
    const auto budget = budgets.find(budgetKey(project, target));
    return budget == budgets.end() ? std::nullopt : std::optional(*budget);
}

bool isInRelease(const Project &project, const BuildRequest &request, const Database::TargetName &target)
{
    return request.covers(target)
           && (!request.platforms.isEmpty() || project.platforms.published().contains(target.second));
}

Diagnostics checkLimits(const Survey &survey, const BuildRequest &request)
{
    Diagnostics found;
    checkKeys(survey.project, found);
    for (const TargetPlan &plan : survey.plans) {
        if (isInRelease(survey.project, request, plan.contents->name)) {
            checkBudget(survey, plan, found);
            checkManifest(plan, found);
        }
    }
    return found;
}

} // namespace kiln
