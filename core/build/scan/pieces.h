#pragma once

#include "core/build/scan/source_package.h"

#include <set>

namespace kiln {

/// Tells a glTF's buffer from a game's own .bin, for one package on one platform. See ProcessorInfo::pieceExtensions.
/// It runs at every scan, so it opens a source only if a file that may be its piece lies beside it or just below.
class Pieces
{
public:
    Pieces(const Project &project, const SourcePackage &package, int platform);

    /// The source that `file` is a piece of, or null.
    [[nodiscard]] const SourceFile *ownerOf(const SourceFile &file);

private:
    void readOwnersIn(const QString &folder, const SourceFile &piece);

    const SourcePackage &m_package;
    std::set<std::pair<int, int>> m_kinds; ///< A piece's and its owner's, as indexes into SourcePackage::extensions.
    std::optional<std::multimap<QString, const SourceFile *>> m_unread; ///< By folder.
    std::map<std::string, const SourceFile *> m_owners;                 ///< By the piece's folded path.
};

} // namespace kiln
