#include "core/formats/strings/plurals.h"

namespace kiln::strings {
namespace {

/// Nothing stands for a division by zero, which counts only if its value is used.
using Value = std::optional<quint64>;

Value apply(QStringView op, Value left, Value right)
{
    if (left && op == (*left != 0 ? u"||" : u"&&"))
        return *left != 0;
    if (!left || !right || (*right == 0 && (op == u"/" || op == u"%")))
        return std::nullopt;
    const quint64 a = *left;
    const quint64 b = *right;
    switch (op.front().unicode()) {
    case u'|':
    case u'&':
        return b != 0;
    case u'+':
        return a + b;
    case u'-':
        return a - b;
    case u'*':
        return a * b;
    case u'/':
        return a / b;
    case u'%':
        return a % b;
    case u'!':
        return a != b;
    default:
        return op.contains(a < b ? u'<' : a > b ? u'>' : u'=');
    }
}

/// Works out the part of C that plural rules are written in, for one `n`.
class Evaluation
{
public:
    Evaluation(QStringView rule, quint64 n) : m_rest(rule), m_n(n), m_value(conditional()) {}

    [[nodiscard]] bool parses() const { return m_parses && m_rest.trimmed().isEmpty(); }
    [[nodiscard]] Value value() const { return m_value; }

private:
    bool take(QStringView token)
    {
        m_rest = m_rest.trimmed();
        const bool isNext = m_rest.startsWith(token);
        m_rest = m_rest.sliced(isNext ? token.size() : 0);
        return isNext;
    }

    Value conditional()
    {
        const Value condition = binary(0);
        if (!take(u"?"))
            return condition;
        const Value first = conditional();
        m_parses = take(u":") && m_parses;
        const Value second = conditional();
        return !condition ? condition : *condition != 0 ? first : second;
    }

    Value binary(size_t level)
    {
        static const std::array<QList<QStringView>, 6> loosestFirst{
            {{u"||"}, {u"&&"}, {u"==", u"!="}, {u"<=", u">=", u"<", u">"}, {u"+", u"-"}, {u"*", u"/", u"%"}}};
        if (level == loosestFirst.size())
            return operand();
        const QList<QStringView> &ops = loosestFirst[level];
        Value value = binary(level + 1);
        while (true) {
            const auto op = std::ranges::find_if(ops, [this](QStringView token) { return take(token); });
            if (op == ops.end())
                return value;
            value = apply(*op, value, binary(level + 1));
        }
    }

    Value operand()
    {
        if (take(u"!"))
            return apply(u"==", operand(), 0);
        if (take(u"n"))
            return m_n;
        if (take(u"(")) {
            const Value value = conditional();
            m_parses = take(u")") && m_parses;
            return value;
        }
        const qsizetype digits =
            std::ranges::find_if(m_rest, [](QChar letter) { return letter < u'0' || letter > u'9'; }) - m_rest.begin();
        m_parses = m_parses && digits > 0;
        const quint64 number = m_rest.first(digits).toULongLong();
        m_rest = m_rest.sliced(digits);
        return number;
    }

    QStringView m_rest;
    quint64 m_n;
    bool m_parses = true;
    Value m_value;
};

/// Where one form of a table takes its text from.
struct Form
{
    qsizetype translated = 0;
    bool isSingular = false;
};

/// Splits each form that has numbers for both of the source's texts.
QList<Form> splitForms(Table &table)
{
    const QString rule = table.pluralRule;
    const QString sourceRule = twoFormRule(table.sourceLanguage);
    const auto own = formsByNumber(rule, table.pluralCount);
    const auto source = formsByNumber(sourceRule, 2);
    QList<Form> forms(table.pluralCount);
    for (int form = 0; form < table.pluralCount; ++form) {
        std::array<bool, 2> takes{};
        for (size_t n = 0; own && n < own->size(); ++n)
            takes[size_t((*source)[n])] |= (*own)[n] == form;
        forms[form] = {form, takes[0] && !takes[1]};
        if (takes[0] && takes[1]) {
            table.pluralRule = u"!(%1) && (%2) == %3 ? %4 : (%5)"_s.arg(
                sourceRule, rule, QString::number(form), QString::number(forms.size()), table.pluralRule);
            forms.append({form, true});
        }
    }
    table.pluralCount = int(forms.size());
    return forms;
}

} // namespace

Result<std::vector<int>> formsByNumber(const QString &rule, int count)
{
    constexpr qsizetype longestRule = 500;
    constexpr int lastTried = 1000;
    if (rule.size() > longestRule || !Evaluation(rule, 0).parses())
        return makeError(Tr::tr("The plural rule \"%1\" cannot be read. It should be like \"(n != 1)\".")
                             .arg(rule.left(longestRule)));
    std::vector<int> forms;
    for (int n = 0; n <= lastTried; ++n) {
        const Value form = Evaluation(rule, quint64(n)).value();
        if (!form)
            return makeError(Tr::tr("The plural rule divides by zero when n is %1. Mend it.").arg(n));
        if (*form >= quint64(count))
            return makeError(
                Tr::tr(
                    "The plural rule gives form %1 when n is %2, but nplurals allows only 0 to %3. Mend one of them.")
                    .arg(qint64(*form))
                    .arg(n)
                    .arg(count - 1));
        forms.push_back(int(*form));
    }
    return forms;
}

QString twoFormRule(const QString &language)
{
    const QString code = language.section(u'-', 0, 0);
    if (QStringList{"am", "bn", "fa", "fr", "hi", "hy", "pt"}.contains(code) && language != "pt-PT")
        return u"n > 1"_s;
    if (QStringList{"be", "bs", "hr", "is", "lt", "lv", "mk", "ru", "sr", "uk"}.contains(code))
        return u"n % 10 != 1 || n % 100 == 11"_s;
    return u"n != 1"_s;
}

Table withSourceForMissing(Table table)
{
    const auto lacksForms = [](const Entry &entry) { return entry.isPlural() && !entry.isTranslated(); };
    const QList<Form> forms =
        std::ranges::any_of(std::as_const(table.entries), lacksForms) ? splitForms(table) : QList<Form>();
    for (Entry &entry : table.entries) {
        const QStringList given = std::exchange(entry.isFuzzy, false) ? QStringList() : entry.forms;
        if (!entry.isPlural() && given.value(0).isEmpty())
            entry.forms = entry.source;
        if (!entry.isPlural() || forms.isEmpty())
            continue;
        entry.forms.clear();
        for (const Form &form : forms) {
            const QString text = given.value(form.translated);
            entry.forms << (!text.isEmpty() ? text : form.isSingular ? entry.source.first() : entry.source.last());
        }
    }
    return table;
}

} // namespace kiln::strings
