#pragma once

#include "core/build/plan/build_request.h"
#include "core/workspace/session/snapshot.h"

namespace kiln {

/// A row of the tree, in terms that outlive a snapshot.
struct SelectedItem
{
    enum class Kind { Package, Platform, Folder, Resource };

    Kind kind = Kind::Package;
    QString package;
    QString platform; ///< Empty for all.
    QString path;     ///< In the project: the source file, the folder, or the package's source folder.
    quint64 resourceId = 0;

    [[nodiscard]] bool isResource() const { return kind == Kind::Resource; }
    bool operator==(const SelectedItem &) const = default;
};

/// The item that the user chose last comes first.
using Selection = QList<SelectedItem>;

/// Tells quickly whether a source is selected or lies in a selected folder, on whichever platform.
class SelectedPaths
{
public:
    explicit SelectedPaths(const Selection &selection);

    [[nodiscard]] bool covers(QStringView source) const;

private:
    Selection m_selection; ///< Owns what m_paths views.
    QSet<QStringView> m_paths;
};

/// Builds the selected items, on the platforms under which they are selected.
[[nodiscard]] BuildRequest buildRequestFor(const Selection &selection, const Snapshot &snapshot);

} // namespace kiln
