#pragma once

#include "core/build/engine/engine.h"
#include "core/workspace/session/change_tracker.h"
#include "core/workspace/session/follower.h"
#include "core/workspace/session/input_map.h"

namespace kiln {

/// What a session remembers for its follower: the last survey, so that a saved file is built without a look at any
/// other, and what it has told. With no follower it only keeps the survey, whose freeing can wait.
class LiveState
{
public:
    LiveState(Engine &engine, std::weak_ptr<Follower> follower) : m_engine(engine), m_follower(std::move(follower)) {}

    /// Before a survey. It ends the use of the last.
    void begin();
    /// Makes a build tell the follower what it places, and ask it for saves.
    [[nodiscard]] BuildListener following(BuildListener listener);
    /// After a survey, which is null if it failed. Removals are told only once a whole build has ended, so that
    /// cleaning does not empty a running game.
    void end(std::shared_ptr<Survey> survey, bool isBuilt);
    /// Null unless the last survey is still of use.
    [[nodiscard]] Survey *lastSurvey() const;
    void forgetSurvey();

private:
    [[nodiscard]] std::set<KnownSource> takeSaved(const Survey &survey);
    void announce(const Survey &survey, const std::vector<ResourceIndex> &resources);
    void announce(const ResourceChanges &changes) const;

    Engine &m_engine;
    const std::weak_ptr<Follower> m_follower;
    std::optional<ChangeTracker> m_tracker;
    std::shared_ptr<Survey> m_survey;
    std::optional<InputMap> m_inputs; ///< Of the survey at hand, once it is needed.
    std::set<std::string> m_unknown;  ///< Saved, but new to that survey.
    std::set<std::string> m_carried;  ///< Those of the survey before.
};

} // namespace kiln
