#include "core/release/checks/conflict_markers.h"

#include "core/base/decoded_text.h"
#include "core/base/files.h"
#include "core/base/text.h"

namespace kiln {
namespace {

/// Git's own test for text: no zero byte this near the start.
constexpr qint64 sniffedBytes = 8000;
constexpr qint64 maxWideBytes = 256 << 20;

/// What follows seven or more of `sign` at the line's start.
std::optional<std::string_view> afterRun(std::string_view line, char sign)
{
    const size_t length = std::min(line.find_first_not_of(sign), line.size());
    return length >= 7 ? std::optional(line.substr(length)) : std::nullopt;
}

/// A marker names its side, which tells it from a row of a level or a banner that is drawn in text.
bool isLabelled(std::string_view line, char sign)
{
    const auto rest = afterRun(line, sign);
    return rest && rest->size() > 1 && rest->front() == ' ' && rest->find_first_of("<>") == rest->npos;
}

class ConflictFinder
{
public:
    void add(std::string_view text)
    {
        constexpr size_t longestKept = 200;
        while (!text.empty() && m_found == 0) {
            const size_t end = text.find('\n');
            m_line.append(text.substr(0, std::min(end, longestKept - m_line.size())));
            if (end == text.npos)
                return;
            endLine();
            text.remove_prefix(end + 1);
        }
    }

    int finish()
    {
        endLine();
        return m_found;
    }

private:
    void endLine()
    {
        ++m_number;
        std::string_view line = m_line;
        if (line.starts_with("\xEF\xBB\xBF"))
            line.remove_prefix(3);
        line = line.substr(0, line.find_last_not_of("\r \t") + 1);
        // A commit's subject may follow the last marker, with any signs in it.
        const auto closing = afterRun(line, '>');
        if (isLabelled(line, '<') || line.starts_with(">>>> ORIGINAL "))
            m_opened = m_number;
        else if (m_found == 0
                 && (line == "=======" || (closing && closing->starts_with(' ')) || line.starts_with("==== THEIRS ")))
            m_found = m_opened;
        m_line.clear();
    }

    std::string m_line;
    int m_number = 0;
    int m_opened = 0;
    int m_found = 0;
};

} // namespace

int findConflict(const std::string &file)
{
    auto opened = disk::File::open(file);
    if (!opened)
        return 0;
    ConflictFinder finder;
    std::array<char, 64 << 10> buffer;
    for (qint64 wanted = sniffedBytes;; wanted = std::ssize(buffer)) {
        const auto count = opened->read(buffer.data(), wanted);
        const std::string_view piece(buffer.data(), count ? size_t(*count) : 0);
        if (wanted == sniffedBytes && piece.find('\0') != piece.npos) {
            const bool isWide = piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF");
            if (const auto bytes = isWide ? readFile(toQString(file), maxWideBytes) : QByteArray())
                finder.add(decodeText(*bytes).text.toStdString());
            break;
        }
        finder.add(piece);
        if (std::ssize(piece) < wanted)
            break;
    }
    return finder.finish();
}

} // namespace kiln
