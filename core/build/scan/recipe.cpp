#include "core/build/scan/recipe.h"

#include "core/base/digest.h"
#include "core/base/installation.h"

#include <QJsonDocument>

namespace kiln {
namespace {

QString shown(const QJsonValue &value)
{
    if (value.isNull() || value.isUndefined())
        return Tr::tr("unset");
    return value.isString() ? value.toString() : toJsonText(value);
}

} // namespace

RecipeBook::RecipeBook(const Processors &processors)
{
    for (const auto &processor : processors) {
        const ProcessorInfo info = processor->info();
        m_builtins[info.name] = {processor.get(), info.version};
    }
}

const Recipe *RecipeBook::intern(const PipelineEntry &entry, const QJsonObject &settings, const QString &sourcePlatform)
{
    Recipe recipe{.entry = &entry, .settings = settings};
    QJsonObject description{{"processor", entry.processor}, {"type", entry.type}, {"settings", settings}};
    if (entry.kind == PipelineEntry::Kind::Builtin) {
        const auto &[processor, version] = m_builtins.at(entry.processor);
        recipe.builtin = processor;
        description.insert("version", kilnVersion() + '/' + QString::number(version));
    } else if (entry.kind == PipelineEntry::Kind::ContentJs) {
        recipe.sourcePlatform = sourcePlatform;
        description.insert("platform", sourcePlatform);
    }
    // Raised when Kiln learns to see more of what a user's tool depends on, since earlier traces lack that.
    if (entry.runsScript())
        description.insert("tracking", 2);
    recipe.description = QJsonDocument(description).toJson(QJsonDocument::Compact);
    recipe.id = fingerprint(recipe.description);
    return &m_recipes.try_emplace({recipe.description, entry.timeoutSeconds}, recipe).first->second;
}

const Processor *RecipeBook::builtin(const QString &name) const
{
    const auto found = m_builtins.find(name);
    return found == m_builtins.end() ? nullptr : found->second.first;
}

std::vector<const Recipe *> RecipeBook::all() const
{
    std::vector<const Recipe *> recipes;
    for (const auto &[key, recipe] : m_recipes)
        recipes.push_back(&recipe);
    return recipes;
}

QByteArray recipeNote(quint64 id)
{
    return "recipe/" + QByteArray::number(id, 16);
}

QString recipeField(const QByteArray &description, const char *name)
{
    return QJsonDocument::fromJson(description).object().value(QLatin1StringView(name)).toString();
}

QString describeRecipeChange(const QByteArray &before, const QByteArray &after)
{
    const QJsonObject old = QJsonDocument::fromJson(before).object();
    const QJsonObject now = QJsonDocument::fromJson(after).object();
    if (old.contains("processor") && old["processor"] != now["processor"])
        return Tr::tr("processor changed from %1 to %2").arg(shown(old["processor"]), shown(now["processor"]));
    if (old.contains("version") && old["version"] != now["version"])
        return Tr::tr("Kiln's %1 processor was updated").arg(shown(now["processor"]));
    if (!old.isEmpty() && old["tracking"] != now["tracking"])
        return Tr::tr("Kiln was updated");

    const QJsonObject oldSettings = old["settings"].toObject();
    const QJsonObject newSettings = now["settings"].toObject();
    QStringList names = old.isEmpty() ? QStringList() : newSettings.keys() + oldSettings.keys();
    names.removeDuplicates();
    QStringList changes;
    for (const QString &name : std::as_const(names)) {
        if (oldSettings[name] != newSettings[name])
            changes.append(Tr::tr("setting %1 changed from %2 to %3")
                               .arg(name, shown(oldSettings[name]), shown(newSettings[name])));
    }
    return changes.isEmpty() ? Tr::tr("its pipeline entry changed") : changes.join(u"; ");
}

} // namespace kiln
