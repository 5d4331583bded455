#include "ui/models/resource_filter.h"

#include "ui/models/live_snapshot.h"
#include "ui/models/state_look.h"

namespace kiln {

ResourceFilter::ResourceFilter(const QString &text)
{
    QString typed = text.normalized(QString::NormalizationForm_C).simplified();
    typed.replace('\\', '/').replace(": ", ":");
    for (const QString &word : typed.split(' ', Qt::SkipEmptyParts))
        m_terms.append(readTerm(word));
}

ResourceFilter::Term ResourceFilter::readTerm(const QString &word)
{
    static const QHash<QString, Field> fields{
        {"type", Field::Type}, {"tag", Field::Tag}, {"state", Field::State}, {"platform", Field::Platform}};
    Term term{.text = word};
    if (word.contains(':'))
        term.field = fields.value(word.section(':', 0, 0).toLower(), Field::Any);
    if (term.field != Field::Any)
        term.text = word.section(':', 1);

    // A plain word must name a state in full, or typing "b" would find all that is built.
    const auto names = [&term](const QString &name) {
        return name.startsWith(term.text, Qt::CaseInsensitive)
               && (term.field == Field::State || name.size() == term.text.size());
    };
    for (const State state : {State::Built, State::New, State::Stale, State::Failed, State::Unhandled}) {
        if (names(stateName(state)) || names(stateLabel(state)))
            term.states |= 1U << int(state);
    }
    return term;
}

bool ResourceFilter::holds(const Term &term, const ResourceRow &row, const QString &platform)
{
    const auto begins = [&term](const QString &field) { return field.startsWith(term.text, Qt::CaseInsensitive); };
    const bool hasState = term.states & (1U << int(row.state)) && !isAside(row);
    switch (term.field) {
    case Field::Type:
        return begins(row.type);
    case Field::Tag:
        return std::ranges::any_of(row.tags, begins);
    case Field::State:
        return hasState;
    case Field::Platform:
        return begins(platform);
    case Field::Any:
        break;
    }
    // The name too: it is composed Unicode, however the file system spells the path.
    return hasState || pathInPackage(row.source).contains(term.text, Qt::CaseInsensitive) || begins(row.type)
           || row.name.contains(term.text, Qt::CaseInsensitive);
}

bool ResourceFilter::matches(const ResourceRow &row, const QString &platform) const
{
    return std::ranges::all_of(m_terms, [&](const Term &term) { return holds(term, row, platform); });
}

} // namespace kiln
