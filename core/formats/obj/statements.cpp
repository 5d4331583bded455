#include "core/formats/obj/statements.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <charconv>

namespace kiln::obj {
namespace {

using namespace std::string_view_literals;

bool isSpace(char letter)
{
    return uchar(letter) <= ' ';
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view takeWord(std::string_view &text)
{
    const std::string_view word(text.begin(), std::ranges::find_if(text, isSpace));
    text = trimmed(text.substr(word.size()));
    return word;
}

struct Statement
{
    std::string_view keyword;
    std::string_view rest;
    Position position; ///< Of the rest.

    [[nodiscard]] bool isFace() const { return keyword == "f" || keyword == "l" || keyword == "p"; }
};

/// Gives one statement after another. A backslash joins the next line to one of numbers.
class Scanner
{
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    std::optional<Statement> next()
    {
        if (m_text.empty())
            return {};
        const std::string_view line = takeLine();
        Statement statement{.rest = trimmed(line)};
        statement.keyword = takeWord(statement.rest);
        statement.position = {m_line, int(statement.rest.data() - line.data()) + 1};
        if (statement.rest.ends_with('\\') && (statement.isFace() || statement.keyword.starts_with('v'))) {
            for (m_joined = statement.rest; m_joined.ends_with('\\'); m_joined += trimmed(takeLine()))
                m_joined.back() = ' ';
            statement.rest = m_joined;
        }
        return statement;
    }

private:
    std::string_view takeLine()
    {
        const std::string_view line = m_text.substr(0, m_text.find('\n'));
        m_text.remove_prefix(std::min(line.size() + 1, m_text.size()));
        ++m_line;
        return line;
    }

    std::string_view m_text;
    std::string m_joined;
    int m_line = 0;
};

/// The number of words before any comment, if all are numbers. A comma is taken for a decimal point.
std::optional<size_t> countNumbers(std::span<char> text)
{
    size_t count = 0;
    bool hasPoint = false;
    char previous = ' ';
    for (char &letter : text) {
        if (isDigit(letter) && previous != ' ') {
            previous = letter;
            continue;
        }
        if (letter == '#' && previous == ' ')
            break;
        if (isSpace(letter)) {
            letter = ' ';
            hasPoint = false;
        } else if (letter == '.' || letter == ',') {
            letter = '.';
            if (std::exchange(hasPoint, true))
                return {};
        } else if (!isDigit(letter) && letter != '-' && letter != '+' && letter != 'e' && letter != 'E') {
            return {};
        }
        count += previous == ' ' && letter != ' ' ? 1 : 0;
        previous = letter;
    }
    return count;
}

/// Without branches, as most of a file's bytes come through here.
bool isListOfCorners(std::string_view text)
{
    constexpr unsigned mostDigits = 9;
    static constexpr auto weights = [] {
        std::array<uchar, 256> table{};
        table.fill(mostDigits + 1);
        std::fill_n(&table['0'], 10, 1);
        table[' '] = table['\t'] = table['/'] = table['-'] = 0;
        return table;
    }();
    unsigned digits = 0;
    unsigned most = 0;
    for (const char letter : text) {
        const unsigned weight = weights[uchar(letter)];
        digits = (digits + weight) * unsigned(weight != 0);
        most = std::max(most, digits);
    }
    return most <= mostDigits;
}

class Sorter
{
public:
    explicit Sorter(std::string_view text) : m_scanner(text) {}

    size_t readGeometry(std::span<char> room)
    {
        while (m_geometry.size() < room.size() && !m_fault) {
            const auto statement = m_scanner.next();
            if (!statement)
                break;
            sort(*statement);
        }
        const size_t size = m_fault ? 0 : m_geometry.copy(room.data(), room.size());
        m_geometry.erase(0, size);
        return size;
    }

    Result<Statements> finish() { return m_fault ? Result<Statements>(*m_fault) : std::move(m_sorted); }

private:
    void sort(const Statement &statement)
    {
        const bool isVertex = statement.keyword == "v"sv || statement.keyword == "vt"sv || statement.keyword == "vn"sv;
        if (!isVertex && !statement.isFace()) {
            changeState(statement);
        } else if (statement.rest.size() > maxStatementBytes) {
            m_fault = makeError(
                Tr::tr("This line is longer than %1 bytes. Export the model with triangles.").arg(maxStatementBytes),
                {}, statement.position);
        } else if (!(isVertex ? addVertex(statement) : addFace(statement))) {
            m_fault = makeError(Tr::tr("The numbers here are damaged. Mend them, or export the model again."), {},
                                statement.position);
        }
    }

    bool addVertex(const Statement &statement)
    {
        std::string &out = m_geometry.append(statement.keyword) += ' ';
        const size_t start = out.size();
        const auto count = countNumbers(std::span(out.append(statement.rest)).subspan(start));
        // Exporters write "nan" for the normals and texture coordinates of faces that have no area.
        if (!count)
            out.resize(start);
        if (statement.keyword == "v") {
            if (count.value_or(0) < 3)
                return false;
            if (*count >= 6)
                addColor(trimmed(std::string_view(out).substr(start)));
            ++m_vertexCount;
        }
        out += '\n';
        return true;
    }

    void addColor(std::string_view numbers)
    {
        m_sorted.colors.resize(m_vertexCount * 3, -1);
        for (int i = 0; i < 6; ++i) {
            const std::string_view word = takeWord(numbers);
            if (i >= 3)
                std::from_chars(word.data(), word.data() + word.size(), m_sorted.colors.emplace_back());
        }
    }

    bool addFace(const Statement &statement)
    {
        const int mode = statement.keyword == "f"   ? TINYGLTF_MODE_TRIANGLES
                         : statement.keyword == "l" ? TINYGLTF_MODE_LINE
                                                    : TINYGLTF_MODE_POINTS;
        if (std::exchange(m_state.mode, mode) != mode || std::exchange(m_hasChanged, false))
            m_sorted.runs.push_back(m_state);
        ++m_state.firstFace;
        const std::string_view corners = statement.rest.substr(0, statement.rest.find('#'));
        m_geometry.append("f "sv).append(corners) += '\n';
        return isListOfCorners(corners);
    }

    void changeState(const Statement &statement)
    {
        const auto &[keyword, rest, position] = statement;
        if (keyword == "o") {
            m_state.object = model::toUtf8(rest);
            m_state.group.clear();
        } else if (keyword == "g") {
            m_state.group = model::toUtf8(rest);
        } else if (keyword == "usemtl") {
            m_state.material = model::toUtf8(rest);
        } else if (keyword == "s") {
            m_state.smoothingGroup = rest == "on" ? 1 : 0;
            std::from_chars(rest.data(), rest.data() + rest.size(), m_state.smoothingGroup);
        } else {
            if (keyword == "surf" && m_sorted.warnings.isEmpty())
                m_sorted.warnings << makeWarning(
                    Tr::tr("Curved surfaces are left out. Convert them to polygons before exporting."), {}, position);
            return;
        }
        m_hasChanged = true;
    }

    Scanner m_scanner;
    std::string m_geometry; ///< Sorted, and not yet read.
    std::optional<Diagnostic> m_fault;
    Statements m_sorted;
    Run m_state;
    bool m_hasChanged = true;
    size_t m_vertexCount = 0;
};

} // namespace

QByteArray plainText(const QByteArray &bytes)
{
    const qsizetype firstReturn = bytes.indexOf('\r');
    const bool isPlain = !QStringConverter::encodingForData(bytes)
                         && (firstReturn < 0 || bytes.indexOf('\n', firstReturn) == firstReturn + 1);
    return isPlain ? bytes : decodeText(bytes).text.toUtf8();
}

Result<Statements> sortStatements(std::string_view text, const std::function<void(GeometrySource)> &parse)
{
    Sorter sorter(text);
    parse([&](std::span<char> room) { return sorter.readGeometry(room); });
    return sorter.finish();
}

QList<model::NamedFile> findLibraries(std::string_view text)
{
    // Spaces part the names in a list, and exporters also leave them within a name.
    static const QRegularExpression name(uR"re((?|"([^"]+)"|([^\s#].*?(?:\.mtl(?=\s)|$)))|#.*)re"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    constexpr std::string_view keyword = "mtllib";
    QList<model::NamedFile> libraries;
    // Nearly always they come first, and then the rest need not be split into lines.
    size_t end = 0;
    for (size_t found = 0; (found = text.find(keyword, end)) != text.npos;)
        end = text.find('\n', found);
    for (Scanner scanner(text.substr(0, end)); const auto statement = scanner.next();) {
        if (statement->keyword != keyword)
            continue;
        const QString names = decodeText(statement->rest).text;
        for (const QRegularExpressionMatch &match : name.globalMatch(names)) {
            if (match.hasCaptured(1))
                libraries.append(
                    {match.captured(1),
                     {statement->position.line, statement->position.column + int(match.capturedStart(1))}});
        }
    }
    return libraries;
}

Position positionOfFace(std::string_view text, size_t face)
{
    for (Scanner scanner(text); const auto statement = scanner.next();) {
        if (statement->isFace() && face-- == 0)
            return statement->position;
    }
    return {};
}

} // namespace kiln::obj
