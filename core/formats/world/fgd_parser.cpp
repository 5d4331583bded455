#include "core/formats/world/fgd_parser.h"

#include "core/base/decoded_text.h"
#include "core/formats/world/text_cursor.h"
#include "core/formats/world/values.h"

#include <algorithm>

namespace kiln::worlds {
namespace {

using Kind = PropertyDefinition::Kind;

struct Token
{
    enum Type { End, Symbol, Word, String };

    Type type = End;
    Located content;

    [[nodiscard]] bool is(QChar symbol) const { return type == Symbol && content.text.front() == symbol; }
};

/// A line of a list of choices or flags: `value : "label" : default`.
struct Option
{
    QString value;
    bool isOn = false;
};

bool isSymbol(QChar letter)
{
    return QStringView(u"@()[]{}=:,+").contains(letter);
}

PropertyDefinition definitionFor(const QString &type)
{
    if (type == u"integer" || type == u"int")
        return {.kind = Kind::Integer, .isAdvice = true};
    if (type == u"float")
        return {.kind = Kind::Number};
    if (type == u"boolean" || type == u"bool")
        return {.kind = Kind::Boolean};
    if (type == u"flags")
        return {.kind = Kind::Flags, .defaultValue = 0};
    if (type == u"vector" || type == u"origin")
        return {.kind = Kind::Vector};
    if (type == u"color255" || type == u"color1") // A light's colour may end with its brightness.
        return {.kind = Kind::Vector, .mostNumbers = 4};
    if (type == u"resource")
        return {.kind = Kind::Resource};
    return {};
}

void applyFlags(const QList<Option> &options, PropertyDefinition &definition)
{
    qint64 onBits = 0;
    for (const Option &option : options) {
        definition.declaredBits |= option.value.toLongLong();
        onBits |= option.isOn ? option.value.toLongLong() : 0;
    }
    definition.defaultValue = onBits;
}

void applyChoices(const QList<Option> &options, PropertyDefinition &definition)
{
    const auto isNumber = [](const Option &option) { return bool(parseNumber(option.value)); };
    if (definition.kind == Kind::Text && std::ranges::all_of(options, isNumber))
        definition.kind = Kind::Number;
    definition.isAdvice = true;
    for (const Option &option : options) {
        if (const auto value = definition.readLoosely(option.value))
            definition.choices.append(*value);
    }
}

class FgdParser
{
public:
    explicit FgdParser(QStringView text) : m_cursor(text) { next(); }

    Result<FgdFile> parse()
    {
        FgdFile file;
        while (m_token.type != Token::End) {
            KILN_TRY(expect(u'@'));
            const QString directive = next().text.toLower();
            if (directive == u"include") {
                file.includes.append(next());
            } else if (directive.endsWith(u"class")) {
                EntityType &type = file.types.emplace_back();
                type.isAbstract = directive == u"baseclass";
                KILN_TRY(readClass(type));
            } else {
                while (m_token.type != Token::End && !m_token.is(u'@'))
                    next();
            }
        }
        return file;
    }

private:
    Result<void> readClass(EntityType &type)
    {
        while (!accept(u'='))
            KILN_TRY(readHelper(type));
        if (m_token.type != Token::Word)
            return unexpected(Tr::tr("a class name"));
        type.name = next().text;
        readFields();
        if (m_token.is(u'@') || m_token.type == Token::End)
            return {};
        KILN_TRY(expect(u'['));
        while (!accept(u']'))
            KILN_TRY(readProperty(type));
        return {};
    }

    /// `base(A, B)`, `size(…)`, `model({{ … }})` or a bare word.
    Result<void> readHelper(EntityType &type)
    {
        if (m_token.type != Token::Word)
            return unexpected(u"\"=\""_s);
        const bool listsBases = next().text.compare(u"base", Qt::CaseInsensitive) == 0;
        for (qsizetype depth = accept(u'(') ? 1 : 0; depth > 0; next()) {
            if (m_token.type == Token::End || m_token.is(u'@'))
                return unexpected(u"\")\""_s);
            depth += int(m_token.is(u'(')) - int(m_token.is(u')'));
            if (listsBases && m_token.type == Token::Word)
                type.bases.append(m_token.content);
        }
        return {};
    }

    /// `name(type) readonly : "label" : default : "help" = [ options ]`
    Result<void> readProperty(EntityType &type)
    {
        if (m_token.type != Token::Word && m_token.type != Token::String)
            return unexpected(Tr::tr("a property or \"]\""));
        const QString name = next().text;
        const bool isSignal = m_token.type == Token::Word && (name == u"input" || name == u"output");
        if (isSignal)
            next();
        KILN_TRY(expect(u'('));
        PropertyDefinition definition = definitionFor(next().text.toLower());
        KILN_TRY(expect(u')'));
        while (m_token.type == Token::Word
               && (m_token.content.text == u"readonly" || m_token.content.text == u"report"))
            next();
        const QString defaultText = readFields().value(1);

        if (accept(u'=')) {
            const auto options = readOptions();
            KILN_TRY(options);
            definition.kind == Kind::Flags ? applyFlags(*options, definition) : applyChoices(*options, definition);
        }
        if (const auto value = definition.readLoosely(defaultText); value && !defaultText.isEmpty())
            definition.defaultValue = *value;
        if (!isSignal)
            type.properties.insert(name, definition);
        return {};
    }

    Result<QList<Option>> readOptions()
    {
        KILN_TRY(expect(u'['));
        QList<Option> options;
        while (!accept(u']')) {
            if (m_token.type != Token::Word && m_token.type != Token::String)
                return unexpected(Tr::tr("a choice or \"]\""));
            const QString value = next().text;
            if (!m_token.is(u':'))
                return unexpected(u"\":\""_s);
            options.append({value, readFields().value(1).toInt() != 0});
        }
        return options;
    }

    /// What follows each colon. A field may be empty, and strings may be joined with plus signs.
    QStringList readFields()
    {
        QStringList fields;
        while (accept(u':')) {
            const bool startsAProperty = m_token.type == Token::Word && m_cursor.peek() == u'(';
            const bool isValue = m_token.type == Token::String || (m_token.type == Token::Word && !startsAProperty);
            QString field = isValue ? next().text : QString();
            while (accept(u'+') && (m_token.type == Token::String || field.isEmpty()))
                field += next().text;
            fields.append(field);
        }
        return fields;
    }

    bool accept(QChar symbol)
    {
        if (!m_token.is(symbol))
            return false;
        next();
        return true;
    }

    Result<void> expect(QChar symbol)
    {
        if (accept(symbol))
            return {};
        return unexpected(u"\"%1\""_s.arg(symbol));
    }

    [[nodiscard]] Diagnostic unexpected(const QString &wanted) const
    {
        return unexpectedText(wanted, m_token.content.text, m_token.content.position);
    }

    /// Moves to the next token, and gives the one that it leaves.
    Located next()
    {
        for (m_cursor.skipSpace(); m_cursor.rest().startsWith(u"//"); m_cursor.skipSpace())
            m_cursor.takeLine();
        const Position position = m_cursor.position();
        const QChar first = m_cursor.peek();
        Token token;
        if (isSymbol(first)) {
            token = {Token::Symbol, {first}};
            m_cursor.advance();
        } else if (first == u'"') {
            if (const auto text = m_cursor.takeQuoted())
                token = {Token::String, {*text}};
        } else if (!m_cursor.atEnd()) {
            const auto word = m_cursor.takeUntil([this](QChar letter) {
                return TextCursor::isBlank(letter) || isSymbol(letter) || letter == u'"'
                       || m_cursor.rest().startsWith(u"//");
            });
            token = {Token::Word, {word.toString()}};
        }
        token.content.position = position;
        return std::exchange(m_token, token).content;
    }

    TextCursor m_cursor;
    Token m_token;
};

} // namespace

Result<FgdFile> parseFgd(QByteArrayView bytes)
{
    const DecodedText decoded = decodeText(bytes);
    auto file = FgdParser(decoded.text).parse();
    if (!file)
        return decoded.explain(file.error());
    file->encodingWarning = decoded.warning;
    return file;
}

} // namespace kiln::worlds
