#pragma once

#include "core/formats/world/space.h"

#include <span>
#include <vector>

namespace kiln::worlds {

/// A balanced hierarchy of bounding boxes, which finds the few near something in logarithmic time.
/// Immutable, and safe on any thread.
class BoxTree
{
public:
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit` with the index of each box that `isNear` accepts, in no particular order. `isNear`
    /// must also accept every box around one that it accepts.
    void search(const auto &isNear, const auto &visit) const
    {
        for (size_t at = 0; at < m_nodes.size();) {
            const Node &node = m_nodes[at];
            const bool isWanted = isNear(node.box);
            if (isWanted && node.size == 1)
                visit(node.index);
            at += isWanted ? 1 : node.size;
        }
    }

private:
    struct Node
    {
        Box box;
        int index = 0; ///< For a leaf.
        int size = 1;  ///< With the nodes below it, which follow it in the list.
    };

    void addSubtree(std::span<Node> leaves);

    std::vector<Node> m_nodes;
};

} // namespace kiln::worlds
