#include "core/release/publish/history.h"

#include <QJsonArray>

namespace kiln {
namespace {

/// Notes, patches and compressed copies can come later, and leave it the same version.
bool isSameVersion(const QJsonObject &first, const QJsonObject &second)
{
    const auto identityOf = [](const QJsonObject &record) {
        QStringList parts{record["builtOn"].toString()};
        const QJsonObject platforms = record["packages"].toObject();
        for (const QString &platform : platforms.keys()) {
            for (const QJsonValue entry : platforms[platform].toArray())
                parts.append(platform + u'/' + entry["name"].toString() + u'/' + entry["file"].toString());
        }
        parts.sort();
        return parts;
    };
    return !first.isEmpty() && !second.isEmpty() && identityOf(first) == identityOf(second);
}

/// Theirs, but for the members that only we have changed.
QJsonObject mergeMembers(const QJsonObject &base, const QJsonObject &ours, const QJsonObject &theirs)
{
    QJsonObject merged = theirs;
    for (const QString &key : ours.keys() + base.keys()) {
        if (theirs[key] == base[key])
            merged.insert(key, ours[key]);
    }
    return merged;
}

/// A history, taken apart.
struct Side
{
    std::map<int, QJsonObject> records;
    QJsonObject otherKeys;

    [[nodiscard]] QJsonObject record(int number) const
    {
        return records.contains(number) ? records.at(number) : QJsonObject();
    }
    /// Pruning takes the oldest. A newer one that is missing was lost, and comes back.
    [[nodiscard]] bool hasPruned(int number) const { return number < records.begin()->first; }
};

} // namespace

History::Merge History::merge(const History &base, const History &ours, const History &theirs)
{
    if (theirs.latestVersion() == 0)
        return {ours};
    if (ours.latestVersion() == 0)
        return {theirs, theirs.numbers()};
    const auto sideOf = [](const History &history) {
        Side side{.otherKeys = history.m_versions};
        for (const int number : history.numbers())
            side.records[number] = side.otherKeys.take(history.keyOf(number)).toObject();
        return side;
    };
    const Side before = sideOf(base), here = sideOf(ours), there = sideOf(theirs);

    Merge merge;
    std::map<int, QJsonObject> records;
    int lastShared = 0;
    for (const auto &[number, record] : there.records) {
        const bool wasKnown = isSameVersion(before.record(number), record);
        if (isSameVersion(here.record(number), record)) {
            records[number] =
                mergeMembers(wasKnown ? before.record(number) : QJsonObject(), here.record(number), record);
            lastShared = number;
        } else if (!wasKnown || !here.hasPruned(number)) {
            records[number] = record;
            merge.gained.prepend(number);
        }
    }
    const int newestGained = merge.gained.value(0);
    for (const auto &[number, record] : here.records) {
        if (isSameVersion(there.record(number), record)
            || (isSameVersion(before.record(number), record) && there.hasPruned(number)))
            continue;
        // What was published on top of a displaced version goes with it.
        if (records.contains(number)
            || (number > lastShared && (number < newestGained || merge.displaced.value(0) > lastShared)))
            merge.displaced.prepend(number);
        else
            records[number] = record;
    }

    // A hand may have made an earlier version the latest, on either side.
    const int ourLatest = ours.latestVersion();
    const bool isOursNewer = ourLatest != base.latestVersion() && ourLatest > newestGained
                             && records.contains(ourLatest) && !merge.displaced.contains(ourLatest)
                             && (base.latestVersion() > 0 || ourLatest > lastShared);
    const int latest = isOursNewer || !records.contains(theirs.latestVersion()) ? ourLatest : theirs.latestVersion();
    if (!records.contains(latest))
        return {theirs, merge.gained, merge.displaced};
    merge.history.m_versions = mergeMembers(before.otherKeys, here.otherKeys, there.otherKeys);
    merge.history.m_versions.insert("latest", records.at(latest));
    for (const auto &[number, record] : records)
        merge.history.m_versions.insert(merge.history.keyOf(number), record);
    return merge;
}

} // namespace kiln
