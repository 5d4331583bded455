#include "core/formats/map/box_tree.h"

#include <algorithm>

namespace kiln::worlds {

BoxTree::BoxTree(std::span<const Box> boxes)
{
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (const Box &box : boxes)
        leaves.push_back({box, int(leaves.size())});
    m_nodes.reserve(2 * leaves.size());
    if (!leaves.empty())
        addSubtree(leaves);
}

void BoxTree::addSubtree(std::span<Node> leaves)
{
    if (leaves.size() == 1)
        return m_nodes.push_back(leaves.front());
    Node branch{.size = 2 * int(leaves.size()) - 1};
    Box centres;
    for (const Node &leaf : leaves) {
        branch.box.add(leaf.box);
        centres.add(leaf.box.centre());
    }
    m_nodes.push_back(branch);

    const int axis = centres.longestAxis();
    const size_t half = leaves.size() / 2;
    std::ranges::nth_element(leaves, leaves.begin() + ptrdiff_t(half), {},
                             [axis](const Node &leaf) { return leaf.box.min[axis] + leaf.box.max[axis]; });
    addSubtree(leaves.first(half));
    addSubtree(leaves.subspan(half));
}

} // namespace kiln::worlds
