#include "core/formats/aseprite/document.h"

namespace kiln::aseprite {

const SliceKey *Slice::at(int frame) const
{
    const auto later = std::ranges::upper_bound(keys, frame, {}, &SliceKey::frame);
    return later == keys.begin() || std::prev(later)->bounds.isEmpty() ? nullptr : &*std::prev(later);
}

qint64 playingLength(const Tag &tag)
{
    const qint64 steps = tag.to - tag.from;
    if (!tag.bounces || steps == 0)
        return (steps + 1) * std::max(tag.passes, 1);
    // The frame where it turns shows once.
    return tag.passes == 0 ? 2 * steps : tag.passes * steps + 1;
}

std::vector<int> playingOrder(const Tag &tag)
{
    const int steps = tag.to - tag.from;
    std::vector<int> order(size_t(playingLength(tag)));
    for (int index = 0; int &frame : order) {
        const int phase = index++ % (tag.bounces && steps > 0 ? 2 * steps : steps + 1);
        const int distance = std::min(phase, 2 * steps - phase);
        frame = tag.startsBackwards ? tag.to - distance : tag.from + distance;
    }
    return order;
}

} // namespace kiln::aseprite
