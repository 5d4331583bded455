#include "core/formats/workbook/number_format.h"

#include "core/base/tr.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

namespace kiln::workbook {
namespace {

using Token = NumberFormat::Token;
using Tokens = QList<Token>;
using Section = NumberFormat::Section;

/// Spreadsheets keep no more.
constexpr int significantDigits = 15;

bool isSymbol(const Token &token, QStringView starts)
{
    return token.isSymbol && starts.contains(token.text.front());
}

bool isDigit(const Token &token)
{
    return isSymbol(token, u"0#?");
}

qsizetype indexOfSymbol(const Tokens &tokens, QStringView starts)
{
    return std::ranges::find_if(tokens, [&](const Token &token) { return isSymbol(token, starts); }) - tokens.begin();
}

bool hasSymbol(const Tokens &tokens, QStringView starts)
{
    return indexOfSymbol(tokens, starts) < tokens.size();
}

QString general(double number)
{
    return QString::number(number, 'G', significantDigits);
}

/// With halves rounded up, as they look in decimal: 1.005 is a little less in binary.
QString fixed(double number, int decimals)
{
    const double scale = std::pow(10, decimals);
    const double scaled = general(number * scale).toDouble();
    return QString::number(scaled < 1e15 ? std::round(scaled) / scale : number, 'f', decimals);
}

/// What a place shows when the number has no digit for it.
QString padding(const Token &place)
{
    return place.text == "0" ? u"0"_s : place.text == "?" ? u" "_s : QString();
}

/// Fills the places from the right. The first takes all the digits that are left over.
QString wholePart(QString digits, const Tokens &tokens, bool isGrouped)
{
    qsizetype places = std::ranges::count_if(tokens, isDigit);
    if (digits == "0")
        digits.clear();
    QString text;
    int written = 0;
    const auto put = [&](const QString &digit) {
        const bool isFigure = !digit.isEmpty() && digit != " ";
        text.prepend(isFigure && written++ % 3 == 0 && written > 1 && isGrouped ? digit + ',' : digit);
    };
    for (auto token = tokens.rbegin(); token != tokens.rend(); ++token) {
        if (!isDigit(*token)) {
            text.prepend(isSymbol(*token, u",") ? QString() : token->text);
            continue;
        }
        if (digits.isEmpty())
            put(padding(*token));
        for (qsizetype count = --places == 0 ? digits.size() : 1; count > 0 && !digits.isEmpty(); --count) {
            put(digits.last(1));
            digits.chop(1);
        }
    }
    return text + digits;
}

QString decimal(double number, const Tokens &tokens)
{
    const qsizetype point = indexOfSymbol(tokens, u".");
    const Tokens after = tokens.mid(point + 1);
    // A comma between digits groups them, and one after them divides by a thousand.
    bool isGrouped = false;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        if (isSymbol(tokens[i], u",") && std::any_of(tokens.begin() + i, tokens.end(), isDigit))
            isGrouped = true;
        else if (isSymbol(tokens[i], u","))
            number /= 1000;
    }

    const QString digits = fixed(number, int(std::ranges::count_if(after, isDigit)));
    QString text =
        wholePart(digits.section(u'.', 0, 0), tokens.first(point), isGrouped) + (point < tokens.size() ? "." : "");
    QString fraction = digits.section(u'.', 1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);
    for (qsizetype place = 0; const Token &token : after) {
        if (isDigit(token))
            text += place < fraction.size() ? fraction.sliced(place++, 1) : padding(token);
        else if (!isSymbol(token, u","))
            text += token.text;
    }
    return text;
}

QString scientific(double number, const Tokens &tokens)
{
    const qsizetype mark = indexOfSymbol(tokens, u"e");
    const Tokens mantissa = tokens.first(mark);
    const qsizetype point = indexOfSymbol(mantissa, u".");
    const int step = std::max(1, int(std::ranges::count_if(mantissa.first(point), isDigit)));
    const int decimals = int(std::ranges::count_if(mantissa.sliced(point), isDigit));
    const int magnitude = QString::number(number, 'e', decimals + step - 1).section(u'e', 1).toInt();
    const int exponent = int(std::floor(double(magnitude) / step)) * step;
    const char *sign = exponent < 0 ? "E-" : tokens[mark].text == "e+" ? "E+" : "E";
    return decimal(number / std::pow(10, exponent), mantissa) + sign
           + decimal(std::abs(exponent), tokens.sliced(mark + 1));
}

/// `# ?/?` or `?/8`, without the spaces that line such cells up.
QString fraction(double number, const Tokens &tokens)
{
    constexpr int mostPlaces = 4;
    const qsizetype slash = indexOfSymbol(tokens, u"/");
    QString stated;
    for (const Token &token : tokens.sliced(slash + 1))
        stated += token.text.trimmed();
    const int places = int(std::ranges::count_if(tokens.sliced(slash), isDigit));
    const auto errorOf = [number](int parts) { return std::abs(number - std::round(number * parts) / parts); };
    int denominator = std::max(1, stated.toInt());
    for (int parts = 2; stated.toInt() == 0 && parts < std::pow(10, std::min(places, mostPlaces)); ++parts)
        denominator = errorOf(parts) < errorOf(denominator) - 1e-12 ? parts : denominator;

    const bool hasWhole =
        std::any_of(tokens.begin(), tokens.begin() + slash, [](const Token &token) { return token.text == " "; });
    const double parts = std::round(number * denominator);
    const double whole = hasWhole ? std::floor(parts / denominator) : 0;
    const double numerator = parts - whole * denominator;
    if (hasWhole && numerator == 0)
        return general(whole);
    return (whole > 0 ? general(whole) + ' ' : QString()) + general(numerator) + '/' + QString::number(denominator);
}

/// `m` is minutes after hours or before seconds, and otherwise months.
bool isMinutes(const Tokens &tokens, qsizetype at)
{
    const auto isField = [](const Token &token) { return isSymbol(token, u"ymdhs["); };
    const auto before = std::find_if(std::make_reverse_iterator(tokens.begin() + at), tokens.rend(), isField);
    const auto after = std::find_if(tokens.begin() + at + 1, tokens.end(), isField);
    return tokens[at].text.size() <= 2
           && ((before != tokens.rend() && before->text.contains(u'h'))
               || (after != tokens.end() && after->text.contains(u's')));
}

QString dateAndTime(double days, const Tokens &tokens, Epoch epoch)
{
    constexpr qint64 secondsADay = 86'400;
    const int decimals = std::min(3, int(std::ranges::count_if(tokens, isDigit)));
    const auto ticksASecond = qint64(std::pow(10, decimals));
    const qint64 ticks = qRound64(days * secondsADay * double(ticksASecond));
    const qint64 seconds = ticks / ticksASecond;
    const qint64 day = seconds / secondsADay;
    const qint64 hour = seconds / 3600 % 24;
    // Excel believes in 29 February 1900.
    const QDate date =
        epoch == Epoch::From1904 ? QDate(1904, 1, 1).addDays(day) : QDate(1899, 12, day < 60 ? 31 : 30).addDays(day);

    QString text;
    QString ticksLeft = QString::number(ticks % ticksASecond).rightJustified(decimals, u'0');
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        const QString &code = tokens[i].text;
        const auto number = [&](qint64 value, qsizetype width) {
            return QString::number(value).rightJustified(std::min<qsizetype>(width, 2), u'0');
        };
        const auto datePart = [&](const QString &pattern) { return QLocale::c().toString(date, pattern); };
        switch (tokens[i].isSymbol ? code.front().unicode() : 0) {
        case u'y':
            text += datePart(code.size() > 2 ? u"yyyy"_s : u"yy"_s);
            break;
        case u'm':
            text += isMinutes(tokens, i) ? number(seconds / 60 % 60, code.size())
                                         : datePart(code.left(4).toUpper()).left(code.size() == 5 ? 1 : -1);
            break;
        case u'd':
            text += datePart(code.left(4));
            break;
        case u'h':
            text += number(hasSymbol(tokens, u"a") ? (hour + 11) % 12 + 1 : hour, code.size());
            break;
        case u's':
            text += number(seconds % 60, code.size());
            break;
        case u'[':
            text += number(seconds / (code[1] == u'h' ? 3600 : code[1] == u'm' ? 60 : 1), code.size() - 2);
            break;
        case u'a':
            text += code.split(u'/').at(hour / 12).toUpper();
            break;
        case u'0':
            text += ticksLeft.left(1);
            ticksLeft.remove(0, 1);
            break;
        default:
            text += code;
        }
    }
    return text;
}

bool holds(const Section &section, double number)
{
    const QString &test = section.comparison;
    return test.contains(number < section.operand ? u'<' : number > section.operand ? u'>' : u'=');
}

QString withSymbolAs(const Tokens &tokens, const QString &value)
{
    QString text;
    for (const Token &token : tokens)
        text += isSymbol(token, u"g@") ? value : token.text;
    return text;
}

} // namespace

NumberFormat::NumberFormat(const QString &code)
{
    // Padding to a width, colours and locales are matched only to be dropped.
    static const QRegularExpression piece(
        uR"((general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|[0#?.,%/@])|\[([<>=]+)([^\]]*)\]|(;))"
        uR"(|[_*].|\[(?!\$)[^\]]*\]|(?|\x22([^\x22]*)\x22|\\(.)|\[\$([^\]-]*)[^\]]*\]|(.)))"_s,
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    if (code.isEmpty() || code.size() > longestCode)
        return;
    m_sections.emplaceBack();
    for (const auto &match : piece.globalMatch(code)) {
        Section &section = m_sections.last();
        if (match.hasCaptured(1)) {
            section.tokens.append({match.captured(1).toLower(), true});
        } else if (match.hasCaptured(2)) {
            section.comparison = match.captured(2);
            section.operand = match.captured(3).toDouble();
        } else if (match.hasCaptured(4)) {
            m_sections.emplaceBack();
        } else if (match.hasCaptured(5)) {
            section.tokens.append({match.captured(5)});
        }
    }
}

NumberFormat NumberFormat::builtIn(int id)
{
    static const QHash<int, const char *> codes{{1, "0"},
                                                {2, "0.00"},
                                                {3, "#,##0"},
                                                {4, "#,##0.00"},
                                                {9, "0%"},
                                                {10, "0.00%"},
                                                {11, "0.00E+00"},
                                                {12, "# ?/?"},
                                                {13, "# ?\?/?\?"},
                                                {14, "yyyy-mm-dd"},
                                                {15, "d-mmm-yy"},
                                                {16, "d-mmm"},
                                                {17, "mmm-yy"},
                                                {18, "h:mm AM/PM"},
                                                {19, "h:mm:ss AM/PM"},
                                                {20, "h:mm"},
                                                {21, "h:mm:ss"},
                                                {22, "yyyy-mm-dd hh:mm"},
                                                {37, "#,##0;(#,##0)"},
                                                {38, "#,##0;(#,##0)"},
                                                {39, "#,##0.00;(#,##0.00)"},
                                                {40, "#,##0.00;(#,##0.00)"},
                                                {45, "mm:ss"},
                                                {46, "[h]:mm:ss"},
                                                {47, "mm:ss.0"},
                                                {48, "##0.0E+0"}};
    const bool isEastAsianDate = (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
    return NumberFormat(QString::fromLatin1(codes.value(isEastAsianDate ? 14 : id, "")));
}

QString NumberFormat::show(double number, Epoch epoch) const
{
    constexpr double lastDay = 2'958'466;
    if (m_sections.isEmpty())
        return general(number);
    const qsizetype count = std::min<qsizetype>(m_sections.size(), 3);
    qsizetype chosen = number < 0 && count > 1 ? 1 : number == 0 && count > 2 ? 2 : 0;
    bool showsSign = chosen == 0;
    if (!m_sections.first().comparison.isEmpty()) {
        for (chosen = 0;
             chosen + 1 < count && !m_sections[chosen].comparison.isEmpty() && !holds(m_sections[chosen], number);)
            ++chosen;
        showsSign = true;
    }
    const Tokens &tokens = m_sections[chosen].tokens;
    if (hasSymbol(tokens, u"@"))
        return general(number);
    if (hasSymbol(tokens, u"ymdhs["))
        return number >= 0 && number < lastDay ? dateAndTime(number, tokens, epoch) : general(number);

    const double size = std::abs(number) * (hasSymbol(tokens, u"%") ? 100 : 1);
    const bool hasDigits = hasSymbol(tokens, u"0#?");
    const QString text = !hasDigits                ? withSymbolAs(tokens, general(size))
                         : hasSymbol(tokens, u"e") ? scientific(size, tokens)
                         : hasSymbol(tokens, u"/") ? fraction(size, tokens)
                                                   : decimal(size, tokens);
    const bool showsMoreThanZero = std::ranges::any_of(text, [](QChar letter) { return letter.digitValue() > 0; });
    return number < 0 && showsSign && showsMoreThanZero ? '-' + text : text;
}

QString NumberFormat::show(const QString &text) const
{
    const bool isForText = !m_sections.isEmpty() && hasSymbol(m_sections.last().tokens, u"@");
    return isForText && !text.isEmpty() ? withSymbolAs(m_sections.last().tokens, text) : text;
}

} // namespace kiln::workbook
