#pragma once

#include "core/build/run/trace.h"

#include <memory>

namespace kiln {

/// What a run was asked to do. It has no absolute path and no platform, so equal work is shared.
struct TraceKey
{
    quint64 recipe = 0; ///< Recipe::id
    quint64 stem = 0;   ///< The resource's identity, which names its data files.
    Digest source;
    std::string path; ///< The source's, within its package.

    [[nodiscard]] quint64 hash() const;
    bool operator==(const TraceKey &) const = default;
};

using Toolset = std::shared_ptr<const std::vector<Observation>>;

/// A Trace as it is kept: packed, since a project has one for each file and a build with nothing to
/// do needs little of it. Immutable, so safe on any thread.
struct StoredTrace
{
    qint64 id = 0;
    TraceKey key;
    Toolset tools;
    qint64 madeAt = 0; ///< Milliseconds since 1970.
    qint64 outputBytes = 0;
    qint64 storedBytes = 0; ///< Of the outputs that are not the source itself.
    int durationMs = 0;
    bool hasReferences = false;
    bool hasDiagnostics = false;
    std::string packed;

    /// Everything but `id` and `tools`, which the database gives.
    [[nodiscard]] static StoredTrace pack(TraceKey key, const Trace &trace, qint64 madeAt, int durationMs);
    [[nodiscard]] Trace unpack() const;
    [[nodiscard]] std::vector<Observation> observations() const;
    [[nodiscard]] std::vector<Output> outputs() const;

    /// The database's row for it, with a checksum. `toolset` is the id of `tools` there.
    [[nodiscard]] std::string toRow(quint64 toolset) const;
    /// Nothing if the row is damaged.
    [[nodiscard]] static std::optional<StoredTrace> fromRow(std::string_view row, quint64 &toolset);
};

[[nodiscard]] std::string packObservations(const std::vector<Observation> &observations);
[[nodiscard]] std::vector<Observation> unpackObservations(std::string_view bytes);

using TracePtr = std::shared_ptr<const StoredTrace>;

/// Where a result in a target folder came from.
enum class Origin : quint8 { Ran, LocalCache, SharedCache };

/// A resource's data files in one target folder.
struct Placement
{
    TracePtr trace;
    quint64 files = 0; ///< A fingerprint of their names and stamps.
    // These share a word, since a project has a placement for each file and platform.
    qint64 row : 56 = 0;
    Origin origin : 8 = Origin::Ran;
};

/// Why a resource's last build failed. Kept for display, and never used as a result.
struct Failure
{
    std::string path;        ///< The source's, within its package.
    Diagnostics diagnostics; ///< With files relative to the project.
    QString log;
    qint64 failedAt = 0;

    [[nodiscard]] QByteArray toRow() const;
    [[nodiscard]] static Failure fromRow(std::string_view row);
};

using FailurePtr = std::shared_ptr<const Failure>;

} // namespace kiln
