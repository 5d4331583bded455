#pragma once

#include "ui/models/live_snapshot.h"
#include "ui/previews/content/reading.h"

namespace kiln::previews {

/// A resource's source, or what one platform makes of the resource.
struct Variant
{
    enum class Role {
        Source,
        Original,   ///< The generic platform's.
        Inherited,  ///< Built from the generic file.
        Adapted,    ///< The same, with settings of its own.
        Overridden, ///< Built from a file that replaces the generic one.
        Exclusive,  ///< Built from a platform's file, with no generic one to replace.
        Absent,
    };

    Role role = Role::Absent;
    QString platform;      ///< Empty for the source.
    QString source;        ///< Absolute. The file that serves it.
    QString genericSource; ///< Absolute. Empty if there is none.
    QStringList sharers;   ///< The platforms that `source` serves.
    ResourceRow row;
    ContentRequest request; ///< Without options.

    [[nodiscard]] QString title() const { return role == Role::Source ? Tr::tr("Source") : platform; }
    /// Whether another platform has the same result from the same file.
    [[nodiscard]] bool equals(const Variant &other) const;
    [[nodiscard]] bool hasContent() const { return role == Role::Source || row.built; }
};

/// For what a platform has built. It has no files if nothing is.
[[nodiscard]] ContentRequest requestFor(const SnapshotPtr &snapshot, const PlatformRow &entry);

/// The source, then each of the project's platforms. Empty if no platform has the resource.
[[nodiscard]] QList<Variant> variantsOf(const LiveSnapshot &live, const QString &package, quint64 resourceId);

/// The same, with only their titles.
[[nodiscard]] QList<Variant> blankVariants(const Project &project);

} // namespace kiln::previews
