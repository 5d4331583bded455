#include "core/formats/fbx/syntax/parsers.h"

#include <QtEndian>

// After the magic come a byte for the byte order, and the version. A record is three words (where it ends, how many
// fields it has, and their size), its name's length and its name, its fields, and its children. A record that is all
// zeros ends a list. From version 7500 on, those words have 64 bits.
namespace kiln::fbx {
namespace {

constexpr size_t firstRecord = binaryMagic.size() + 5;

size_t wordSizeOf(const Document &document)
{
    return document.version >= 7500 ? 8 : 4;
}

class BinaryParser
{
public:
    explicit BinaryParser(Document &document) : m_document(document) {}

    Result<void> parse()
    {
        m_document.isBigEndian = read<quint8>() != 0;
        m_document.version = read<qint32>();
        readChildren(m_document.root, m_document.bytes.size(), 0);
        m_document.footerOffset = m_at;
        return m_fault ? *m_fault : Result<void>();
    }

private:
    std::string_view take(quint64 size)
    {
        if (!m_fault && size > m_document.bytes.size() - m_at)
            m_fault = cutShortError();
        return m_fault ? std::string_view() : m_document.bytes.substr(std::exchange(m_at, m_at + size), size);
    }

    template <typename Number>
    Number read()
    {
        const char *bytes = take(sizeof(Number)).data();
        return m_fault ? 0 : m_document.isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
    }

    quint64 readWord() { return wordSizeOf(m_document) == 8 ? read<quint64>() : read<quint32>(); }

    void require(bool condition)
    {
        if (!condition && !m_fault)
            m_fault = damagedError();
    }

    void readChildren(Record &parent, quint64 parentEnd, int depth)
    {
        require(depth <= maxNesting);
        while (!m_fault && m_at < parentEnd) {
            const quint64 end = readWord();
            const quint64 fieldCount = readWord();
            const quint64 fieldBytes = readWord();
            const std::string_view name = take(read<quint8>());
            if (end == 0)
                return;
            if (end > m_document.bytes.size())
                m_fault = cutShortError();
            require(end <= parentEnd && m_at <= end && fieldBytes <= end - m_at && fieldCount <= fieldBytes / 2);
            if (m_fault)
                return;

            Record &record = parent.children.emplace_back(Record{.name = name});
            const size_t fieldsEnd = m_at + fieldBytes;
            record.fields.reserve(std::min<size_t>(fieldCount, 16));
            while (!m_fault && record.fields.size() < fieldCount)
                record.fields.push_back(readField());
            require(m_at == fieldsEnd);
            readChildren(record, end, depth + 1);
            require(m_at <= end);
            m_at = end;
        }
    }

    Field readField()
    {
        const auto whole = [](qint64 value) { return Field{.integer = value, .real = double(value)}; };
        const auto real = [](double value) {
            return Field{.integer = std::abs(value) < 0x1p62 ? qint64(value) : 0, .real = value};
        };
        switch (const char type = char(read<quint8>())) {
        case 'B':
        case 'C':
        case 'Z':
            return whole(read<qint8>());
        case 'Y':
            return whole(read<qint16>());
        case 'I':
            return whole(read<qint32>());
        case 'L':
            return whole(read<qint64>());
        case 'F':
            return real(read<float>());
        case 'D':
            return real(read<double>());
        case 'R':
        case 'S':
            return {.kind = Field::Kind::Text, .data = take(read<quint32>())};
        default:
            return readArray(type);
        }
    }

    Field readArray(char type)
    {
        constexpr size_t bestDeflateRatio = 1032;
        Field field{.kind = Field::Kind::Array, .elementType = type};
        require(elementSizeOf(type) > 0);
        field.count = read<quint32>();
        field.isDeflated = read<quint32>() != 0;
        field.data = take(read<quint32>());
        const size_t size = field.count * elementSizeOf(type);
        require(field.isDeflated ? size <= field.data.size() * bestDeflateRatio : size == field.data.size());
        return field;
    }

    Document &m_document;
    size_t m_at = binaryMagic.size();
    std::optional<Diagnostic> m_fault;
};

/// Copies a file from front to back, and mends each record's words once its end has been copied.
class Rewriter
{
public:
    Rewriter(const Document &document, const std::map<const char *, QByteArray> &texts)
        : m_document(document), m_texts(texts)
    {}

    QByteArray rewrite()
    {
        copyUpTo(firstRecord);
        for (const Record &record : m_document.root.children)
            copyRecord(record);
        copyFooter();
        return m_out;
    }

private:
    [[nodiscard]] qsizetype growth() const { return m_out.size() - qsizetype(m_copied); }

    void copyUpTo(size_t end)
    {
        m_out.append(m_document.bytes.substr(m_copied, end - m_copied));
        m_copied = end;
    }

    [[nodiscard]] size_t placeOf(qsizetype byte, size_t size) const
    {
        return m_document.isBigEndian ? size - 1 - size_t(byte) : size_t(byte);
    }

    [[nodiscard]] quint64 wordAt(qsizetype at, size_t size) const
    {
        quint64 word = 0;
        for (qsizetype byte = 0; byte < qsizetype(size); ++byte)
            word |= quint64(uchar(m_out[at + byte])) << 8 * placeOf(byte, size);
        return word;
    }

    void addToWord(qsizetype at, size_t size, qsizetype amount)
    {
        const quint64 word = wordAt(at, size) + quint64(amount);
        for (qsizetype byte = 0; byte < qsizetype(size); ++byte)
            m_out[at + byte] = char(word >> 8 * placeOf(byte, size));
    }

    void copyRecord(const Record &record)
    {
        const size_t word = wordSizeOf(m_document);
        copyUpTo(size_t(record.name.data() - m_document.bytes.data()));
        const qsizetype header = m_out.size() - qsizetype(3 * word + 1);
        const qsizetype before = growth();
        for (const Field &field : record.fields) {
            if (const auto text = m_texts.find(field.data.data()); text != m_texts.end()) {
                copyUpTo(size_t(field.data.data() - m_document.bytes.data()));
                addToWord(m_out.size() - 4, 4, text->second.size() - std::ssize(field.data));
                m_out += text->second;
                m_copied += field.data.size();
            }
        }
        addToWord(header + qsizetype(2 * word), word, growth() - before);
        for (const Record &child : record.children)
            copyRecord(child);
        addToWord(header, word, growth());
    }

    /// The footer has a code, 5 to 20 zeros that align what follows to 16 bytes, and a tail.
    void copyFooter()
    {
        constexpr qsizetype codeSize = 16;
        constexpr qsizetype tailSize = 140;
        constexpr qsizetype fewestZeros = 5;
        const qsizetype zeros = std::ssize(m_document.bytes) - qsizetype(m_document.footerOffset) - codeSize - tailSize;
        if (zeros >= fewestZeros && zeros < fewestZeros + 16) {
            copyUpTo(m_document.footerOffset + codeSize);
            m_out.append(fewestZeros + ((zeros - fewestZeros - growth()) & 15), '\0');
            m_copied += size_t(zeros);
        }
        copyUpTo(m_document.bytes.size());
    }

    const Document &m_document;
    const std::map<const char *, QByteArray> &m_texts;
    QByteArray m_out;
    size_t m_copied = 0;
};

} // namespace

Result<void> parseBinary(Document &document)
{
    return BinaryParser(document).parse();
}

size_t elementSizeOf(char type)
{
    return type == 'd' || type == 'l' ? 8 : type == 'f' || type == 'i' ? 4 : type == 'b' || type == 'c' ? 1 : 0;
}

QByteArray withTextsReplaced(const Document &document, const std::map<const char *, QByteArray> &texts)
{
    return Rewriter(document, texts).rewrite();
}

} // namespace kiln::fbx
