#pragma once

#include "core/workspace/session/snapshot.h"

namespace kiln {

/// What the search box asks for. Every word must match, whatever its letter case: a plain one in the
/// path, the type or the state, and `type:`, `tag:`, `state:` or `platform:` at the start of that field.
/// Safe on any thread.
class ResourceFilter
{
public:
    ResourceFilter() = default;
    explicit ResourceFilter(const QString &text);

    [[nodiscard]] bool isEmpty() const { return m_terms.isEmpty(); }
    [[nodiscard]] bool matches(const ResourceRow &row, const QString &platform) const;

    bool operator==(const ResourceFilter &) const = default;

private:
    enum class Field { Any, Type, Tag, State, Platform };

    struct Term
    {
        Field field = Field::Any;
        QString text;
        unsigned states = 0; ///< A bit for each State that the text names.

        bool operator==(const Term &) const = default;
    };

    [[nodiscard]] static Term readTerm(const QString &word);
    [[nodiscard]] static bool holds(const Term &term, const ResourceRow &row, const QString &platform);

    QList<Term> m_terms;
};

} // namespace kiln
