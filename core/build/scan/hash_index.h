#pragma once

#include <QtTypes>

#include <utility>
#include <vector>

namespace kiln {

/// Finds the items of an array by a member that is a hash already. It holds only their places, and so takes a third of
/// a QHash's memory.
template <typename Item, quint64 Item::*Key>
class HashIndex
{
public:
    /// Makes room for that many keys, and no more.
    void clear(size_t room) { m_places.assign(2 * room + 1, none); }
    /// Less than zero if no item has the key.
    [[nodiscard]] int find(const std::vector<Item> &items, quint64 key) const { return m_places[slotOf(items, key)]; }
    /// Enters an item, and gives the place of the one that had its key until now.
    int put(const std::vector<Item> &items, int place)
    {
        return std::exchange(m_places[slotOf(items, items[place].*Key)], place);
    }

private:
    static constexpr int none = -1;

    [[nodiscard]] size_t slotOf(const std::vector<Item> &items, quint64 key) const
    {
        auto slot = size_t((key >> 32) * m_places.size() >> 32);
        while (m_places[slot] != none && items[m_places[slot]].*Key != key)
            slot = slot + 1 == m_places.size() ? 0 : slot + 1;
        return slot;
    }

    std::vector<int> m_places{none};
};

} // namespace kiln
