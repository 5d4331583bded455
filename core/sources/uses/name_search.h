#pragma once

#include "core/build/scan/relocation.h"
#include "core/sources/uses/catalog.h"
#include "core/sources/uses/mentions.h"

namespace kiln::editing {

/// Finds files by name alone, and chooses among namesakes as a build would after a move, or with none.
/// Every path that it takes or gives is one after the move. Immutable, so safe on any thread.
class NameSearch
{
public:
    explicit NameSearch(const Catalog &catalog, Relocation moved = {});

    /// The files in any folder that are called like `typed` up to the first dot, whatever the letter case.
    [[nodiscard]] QStringList filesCalled(const QString &typed) const { return namesakes(typed).keys(); }
    /// Whether the move brings one of those to a new place.
    [[nodiscard]] bool isAnyMoved(const QString &typed) const;
    /// What a map's texture, or a path with no file at its end, leads to. The generic file stands for its
    /// variants and comes first; there are more only where platforms find different resources.
    [[nodiscard]] QStringList find(Mention::Kind kind, const QString &holder, const QString &typed) const;

private:
    /// Each one's path, with the one that it has before the move.
    [[nodiscard]] QMap<QString, QString> namesakes(const QString &typed) const;
    [[nodiscard]] QStringList mapTexture(const QString &holder, const QString &typed) const;
    [[nodiscard]] QStringList file(const QString &holder, const QString &typed) const;

    const Catalog &m_catalog;
    Relocation m_moved;
    QMultiHash<QString, QString> m_arrivals; ///< Former paths, by new name.
};

} // namespace kiln::editing
