#include "core/workspace/session/live_state.h"

namespace kiln {
namespace {

/// More than this, as when a shared header is saved, is work for a whole build in its own order.
constexpr size_t maxSavedSources = 64;

} // namespace

void LiveState::begin()
{
    forgetSurvey();
    const auto follower = m_follower.lock();
    if (!follower)
        return;
    m_carried = std::exchange(m_unknown, {});
    follower->surveyStarts();
    if (m_tracker)
        return;
    m_tracker.emplace();
    Diagnostics warnings;
    // What was built before now is no news.
    if (const auto database = m_engine.database(Database::Access::Read, warnings))
        (void)m_tracker->findPlaced(**database);
}

BuildListener LiveState::following(BuildListener listener)
{
    const auto follower = m_follower.lock();
    if (!follower)
        return listener;
    listener.surveyed = [this, follower, tell = listener.surveyed](Survey &survey) {
        m_inputs.reset();
        follower->surveyEnded();
        if (tell)
            tell(survey);
    };
    listener.settled = [this, tell = listener.settled](const Survey &survey, const auto &resources) {
        announce(survey, resources);
        if (tell)
            tell(survey, resources);
    };
    listener.saved = [this, follower](const Survey &survey) { return takeSaved(survey); };
    return listener;
}

void LiveState::end(std::shared_ptr<Survey> survey, bool isBuilt)
{
    forgetSurvey();
    m_survey = std::move(survey);
    const auto follower = m_follower.lock();
    if (!follower || !m_survey)
        return;
    if (isBuilt)
        announce(m_tracker->findRemoved(m_survey->database));
    announce(m_tracker->findPlaced(m_survey->database));
    follower->inputsFound(m_inputs.emplace(*m_survey).files());
}

Survey *LiveState::lastSurvey() const
{
    return m_survey && !m_follower.expired() && m_engine.isUsable(*m_survey) ? m_survey.get() : nullptr;
}

void LiveState::forgetSurvey()
{
    m_inputs.reset();
    m_survey.reset();
}

std::set<KnownSource> LiveState::takeSaved(const Survey &survey)
{
    const std::set<std::string> fresh = m_follower.lock()->takeSaved();
    std::set<std::string> paths = std::exchange(m_carried, {});
    paths.insert(fresh.begin(), fresh.end());
    if (!paths.empty() && !m_inputs)
        m_inputs.emplace(survey);
    std::set<KnownSource> sources;
    for (const std::string &path : paths) {
        std::set<KnownSource> affected = m_inputs->affectedBy(path);
        if (affected.empty() && fresh.contains(path))
            m_unknown.insert(path);
        else if (sources.size() + affected.size() <= maxSavedSources)
            sources.merge(affected);
    }
    return sources;
}

void LiveState::announce(const Survey &survey, const std::vector<ResourceIndex> &resources)
{
    ResourceChanges changes;
    for (const auto &[plan, resource] : resources) {
        const TargetContents &target = *survey.plans[plan].contents;
        if (const PipelineEntry *entry = target.resources[resource].entry; entry && entry->runsScript())
            m_follower.lock()->scriptRan();
        m_tracker->compare(survey.database, target.name, target.resources[resource].stem, changes);
    }
    announce(changes);
}

void LiveState::announce(const ResourceChanges &changes) const
{
    if (!changes.isEmpty())
        m_follower.lock()->resourcesChanged(changes);
}

} // namespace kiln
