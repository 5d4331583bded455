#include "core/build/cluster/task_split.h"

#include "core/build/plan/shards.h"

namespace kiln {
namespace {

/// For a recipe with no record: about what a PNG takes to become BC7.
constexpr double guessedMsPerByte = 1e-4;
/// Whatever the processor does.
constexpr qint64 overheadMs = 2;

class Costs
{
public:
    explicit Costs(const Survey &survey) : m_survey(survey)
    {
        for (const TargetPlan &plan : survey.plans) {
            for (const Resource &resource : plan.contents->resources) {
                if (const TracePtr last = lastRun(*plan.contents, resource.stem)) {
                    m_spent[last->key.recipe].milliseconds += last->durationMs;
                    m_spent[last->key.recipe].bytes += resource.file->size;
                }
            }
        }
    }

    [[nodiscard]] qint64 of(const Job &job) const
    {
        if (const TracePtr last =
                lastRun(m_survey.index->target(*job.package, std::countr_zero(job.platforms)), job.stem))
            return overheadMs + last->durationMs;
        const Spent spent = m_spent.value(job.recipe->id);
        const double rate = spent.bytes > 0 ? double(spent.milliseconds) / double(spent.bytes) : guessedMsPerByte;
        return overheadMs + qint64(rate * double(job.file->size));
    }

private:
    struct Spent
    {
        qint64 milliseconds = 0;
        qint64 bytes = 0;
    };

    [[nodiscard]] TracePtr lastRun(const TargetContents &target, quint64 stem) const
    {
        return m_survey.database.target(target.name).placements.value(stem).trace;
    }

    const Survey &m_survey;
    QHash<quint64, Spent> m_spent; ///< By recipe.
};

} // namespace

std::vector<TaskPlan> splitByCost(const Survey &survey, const std::vector<Job> &jobs, int count)
{
    struct Work
    {
        QString source;
        qint64 cost = 0;
        PlatformMask platforms = 0;
    };
    const Costs costs(survey);
    std::vector<Work> works;
    QHash<const SourceFile *, size_t> numbers; // In `works`, counted from 1.
    for (const Job &job : jobs) {
        size_t &number = numbers[job.file];
        if (number == 0) {
            works.push_back({job.package->projectPath(job.file->path)});
            number = works.size();
        }
        works[number - 1].cost += costs.of(job);
        works[number - 1].platforms |= job.platforms;
    }
    std::ranges::stable_sort(works, std::greater(), &Work::cost);

    std::vector<qint64> weights;
    for (const Work &work : works)
        weights.push_back(work.cost);
    const std::vector<int> hands = dealEvenly(weights, count);
    std::vector<TaskPlan> tasks(std::min(size_t(count), works.size()));
    std::vector<PlatformMask> platforms(tasks.size());
    for (size_t number = 0; number < works.size(); ++number) {
        tasks[hands[number]].sources.append(works[number].source);
        platforms[hands[number]] |= works[number].platforms;
    }
    for (size_t number = 0; number < tasks.size(); ++number)
        tasks[number].platforms = survey.project.platforms.namesOf(platforms[number]);
    return tasks;
}

} // namespace kiln
