#include "core/build/plan/shards.h"

#include <queue>

namespace kiln {
namespace {

/// A source goes to one shard whole, so that only one has to read it.
struct Share
{
    QString source;
    bool needsWorker = false;
    std::set<const Recipe *> recipes; ///< One for each job.
};

} // namespace

std::vector<int> dealEvenly(const std::vector<qint64> &weights, int count)
{
    using Hand = std::pair<qint64, int>;
    std::priority_queue<Hand, std::vector<Hand>, std::greater<>> lightest;
    for (int hand = 0; hand < count && size_t(hand) < weights.size(); ++hand)
        lightest.emplace(0, hand);
    std::vector<int> hands;
    for (const qint64 weight : weights) {
        const auto [load, hand] = lightest.top();
        lightest.pop();
        lightest.emplace(load + weight, hand);
        hands.push_back(hand);
    }
    return hands;
}

BuildRequest narrowToShard(const std::vector<TargetPlan> &plans, BuildRequest request)
{
    if (request.shard.count == 1)
        return request;
    std::map<const SourceFile *, Share> byFile;
    for (const TargetPlan &plan : plans) {
        const TargetContents &target = *plan.contents;
        for (const Resource &resource : target.resources) {
            if (!resource.ships() || !isRequested(request, target, *resource.file))
                continue;
            // A source that cannot be built has no job, but one shard must report it.
            Share &share = byFile[resource.file];
            if (share.source.isEmpty())
                share.source = target.package.projectPath(resource.file->path);
            if (resource.recipe) {
                share.needsWorker |= resource.recipe->needsWorker();
                share.recipes.insert(resource.recipe);
            }
        }
    }
    std::vector<const Share *> shares;
    for (const auto &[file, share] : byFile)
        shares.push_back(&share);
    // By kind, so that each shard gets some of each. Not by size: checkouts with other line ends must agree on the
    // split.
    std::ranges::sort(shares, {}, [](const Share *share) {
        return std::tuple(!share->needsWorker, -qint64(share->recipes.size()),
                          QStringView(share->source).sliced(share->source.lastIndexOf(u'.')),
                          QStringView(share->source));
    });
    std::vector<qint64> jobCounts;
    for (const Share *share : shares)
        jobCounts.push_back(qint64(share->recipes.size()));
    const std::vector<int> hands = dealEvenly(jobCounts, request.shard.count);

    // No source has this name. With none at all, the request would mean every source.
    request.sources = {QString()};
    for (size_t number = 0; number < shares.size(); ++number) {
        if (hands[number] == request.shard.number - 1)
            request.sources.insert(shares[number]->source);
    }
    return request;
}

} // namespace kiln
