#include "core/processors/atlas/rectangle_packing.h"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <bit>
#include <numeric>

namespace kiln {
namespace {

struct Page
{
    QList<std::pair<int, QPoint>> placed;
    QList<int> left;
    QSize size{1, 1};

    /// Its area, and a little more for being long and thin.
    [[nodiscard]] qint64 cost() const
    {
        const qint64 longest = std::max(size.width(), size.height());
        return 16 * qint64(size.width()) * size.height() + longest * longest;
    }
};

class Packer
{
public:
    Packer(const QList<QSize> &sizes, const PackingRules &rules) : m_sizes(sizes), m_rules(rules) {}

    /// Fills the largest page, then looks for a narrower one that holds the same in less room.
    [[nodiscard]] Page nextPage(const QList<int> &waiting) const
    {
        Page best = fill(waiting, m_rules.longestSide());
        QList<int> chosen;
        for (const auto &[index, corner] : std::as_const(best.placed))
            chosen.append(index);
        for (int width = narrower(best.size.width()); width > 0; width = narrower(width)) {
            Page page = fill(chosen, width);
            if (!page.left.isEmpty())
                break;
            if (page.cost() < best.cost()) {
                best.placed = page.placed;
                best.size = page.size;
            }
        }
        return best;
    }

private:
    [[nodiscard]] int narrower(int width) const { return m_rules.powerOfTwo ? width / 2 : width * 15 / 16 / 4 * 4; }

    [[nodiscard]] int roundedUp(int side) const
    {
        return m_rules.powerOfTwo ? int(std::bit_ceil(unsigned(side))) : std::min((side + 3) / 4 * 4, m_rules.maxSide);
    }

    [[nodiscard]] Page fill(const QList<int> &indexes, int width) const
    {
        const int gap = m_rules.gap;
        std::vector<stbrp_node> nodes(size_t(width + gap));
        stbrp_context skyline;
        stbrp_init_target(&skyline, width + gap, m_rules.longestSide() + gap, nodes.data(), int(nodes.size()));
        Page page;
        // One at a time, because the library's own sorting breaks ties as the C library pleases.
        for (const int index : indexes) {
            const QSize size = m_sizes[index];
            stbrp_rect rectangle{.w = size.width() + gap, .h = size.height() + gap};
            if (!stbrp_pack_rects(&skyline, &rectangle, 1)) {
                page.left.append(index);
                continue;
            }
            page.placed.append({index, {rectangle.x, rectangle.y}});
            page.size = page.size.expandedTo(size + QSize(rectangle.x, rectangle.y));
        }
        page.size = {roundedUp(page.size.width()), roundedUp(page.size.height())};
        return page;
    }

    const QList<QSize> &m_sizes;
    const PackingRules &m_rules;
};

} // namespace

int PackingRules::longestSide() const
{
    return powerOfTwo ? int(std::bit_floor(unsigned(maxSide))) : maxSide;
}

Packing packRectangles(const QList<QSize> &sizes, const PackingRules &rules)
{
    QList<int> waiting(sizes.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::stable_sort(waiting, std::greater(),
                             [&](int index) { return std::pair(sizes[index].height(), sizes[index].width()); });

    const Packer packer(sizes, rules);
    Packing packing{.placements = QList<PackedRectangle>(sizes.size())};
    while (!waiting.isEmpty()) {
        const Page page = packer.nextPage(waiting);
        if (page.placed.isEmpty())
            qFatal("A rectangle is larger than a page.");
        for (const auto &[index, corner] : page.placed)
            packing.placements[index] = {int(packing.pages.size()), corner};
        packing.pages.append(page.size);
        waiting = page.left;
    }
    return packing;
}

} // namespace kiln
