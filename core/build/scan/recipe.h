#pragma once

#include "core/build/run/processor.h"
#include "core/project/pipeline.h"

#include <map>

namespace kiln {

/// How a source is built: a processor's identity and its effective settings. Many sources share one.
struct Recipe
{
    quint64 id = 0;         ///< A fingerprint of `description`.
    QByteArray description; ///< Canonical JSON, kept so that a later change can be put into words.
    const PipelineEntry *entry = nullptr;
    const Processor *builtin = nullptr;
    QJsonObject settings;
    QString sourcePlatform; ///< Only for a content.js processor.

    [[nodiscard]] bool needsWorker() const { return !builtin || !builtin->runsInProcess(); }
};

/// Keeps one Recipe for each distinct way of building.
class RecipeBook
{
public:
    explicit RecipeBook(const Processors &processors);

    const Recipe *intern(const PipelineEntry &entry, const QJsonObject &settings, const QString &sourcePlatform);
    [[nodiscard]] const Processor *builtin(const QString &name) const;
    [[nodiscard]] std::vector<const Recipe *> all() const;

private:
    std::map<QString, std::pair<const Processor *, int>> m_builtins; ///< With their versions.
    std::map<std::pair<QByteArray, double>, Recipe> m_recipes;       ///< By description and timeout.
};

/// The name of the database note that holds a recipe's description.
[[nodiscard]] QByteArray recipeNote(quint64 id);
/// A member of a description, such as "type" or "processor".
[[nodiscard]] QString recipeField(const QByteArray &description, const char *name);
/// "setting maxSize changed from 1024 to 512"
[[nodiscard]] QString describeRecipeChange(const QByteArray &before, const QByteArray &after);

} // namespace kiln
