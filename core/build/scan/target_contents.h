#pragma once

#include "core/build/scan/recipe.h"
#include "core/build/scan/resource_state.h"
#include "core/build/scan/source_package.h"

#include <deque>

namespace kiln {

/// Why a file cannot be built, known without running anything.
struct Obstacle
{
    State state = State::Unhandled; ///< Or Failed.
    QString reason;
    std::optional<Diagnostic> error;
    Role role = Role::Shipped; ///< As far as the sources tell. See rolesOf() for what builds add.
};

/// A file's part in one target: either a recipe or an obstacle.
struct Resource
{
    const SourceFile *file = nullptr;
    const PipelineEntry *entry = nullptr;
    const Recipe *recipe = nullptr;
    const Obstacle *obstacle = nullptr;
    quint64 stem = 0;

    [[nodiscard]] bool ships() const { return !obstacle || obstacle->state != State::Unhandled; }
};

/// Which file serves which resource, for one package on one platform. Immutable once made.
class TargetContents
{
public:
    TargetContents(const Project &project, const SourcePackage &sources, int platformIndex, RecipeBook &recipes);

    [[nodiscard]] const Resource *findStem(quint64 stem) const;
    /// Null for a file of another platform, or one that is replaced here.
    [[nodiscard]] const Resource *findFile(const SourceFile &file) const;
    [[nodiscard]] int indexOf(const Resource &resource) const { return int(&resource - resources.data()); }
    [[nodiscard]] QString typeOf(const Resource &resource) const;

    const SourcePackage &package;
    const int platform;
    const std::pair<QString, QString> name; ///< The package's and the platform's.
    std::vector<Resource> resources;        ///< In the order of their files.

private:
    friend class Resolver;

    std::deque<Obstacle> m_obstacles;
    HashIndex<Resource, &Resource::stem> m_byStem;
};

} // namespace kiln
