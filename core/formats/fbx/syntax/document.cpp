#include "core/formats/fbx/syntax/document.h"

#include "core/formats/fbx/syntax/parsers.h"
#include "core/formats/model/assembly/imported.h"

#include <QtEndian>

#include <bit>
#include <charconv>
#include <libdeflate.h>

namespace kiln::fbx {
namespace {

template <typename To, typename From>
To converted(From value)
{
    if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>)
        return std::abs(value) < From(std::numeric_limits<To>::max()) ? To(value) : 0;
    else
        return To(value);
}

template <typename To, typename From>
std::vector<To> convertAll(std::string_view bytes, bool isBigEndian)
{
    std::vector<To> numbers(bytes.size() / sizeof(From));
    for (size_t i = 0; i < numbers.size(); ++i) {
        const char *element = bytes.data() + i * sizeof(From);
        numbers[i] = converted<To>(isBigEndian ? qFromBigEndian<From>(element) : qFromLittleEndian<From>(element));
    }
    return numbers;
}

bool inflate(std::string_view deflated, std::string &room)
{
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> inflater(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    return inflater
           && libdeflate_zlib_decompress(inflater.get(), deflated.data(), deflated.size(), room.data(), room.size(),
                                         nullptr)
                  == LIBDEFLATE_SUCCESS;
}

template <typename Number>
std::optional<std::vector<Number>> binaryArray(const Field &field, bool isBigEndian)
{
    std::string inflated(field.isDeflated ? field.count * elementSizeOf(field.elementType) : 0, '\0');
    if (field.isDeflated && !inflate(field.data, inflated))
        return {};
    const std::string_view bytes = field.isDeflated ? inflated : field.data;
    switch (field.elementType) {
    case 'd':
        return convertAll<Number, double>(bytes, isBigEndian);
    case 'f':
        return convertAll<Number, float>(bytes, isBigEndian);
    case 'l':
        return convertAll<Number, qint64>(bytes, isBigEndian);
    case 'i':
        return convertAll<Number, qint32>(bytes, isBigEndian);
    default:
        return convertAll<Number, quint8>(bytes, isBigEndian);
    }
}

template <typename Number>
std::optional<std::vector<Number>> textArray(const Field &field)
{
    const auto isBetween = [](char letter) { return letter == ',' || uchar(letter) <= ' '; };
    std::vector<Number> numbers;
    numbers.reserve(field.count);
    const char *end = field.data.data() + field.data.size();
    for (const char *at = field.data.data(); (at = std::find_if_not(at, end, isBetween)) != end;) {
        std::conditional_t<std::is_integral_v<Number>, qint64, double> number = 0;
        const char *after = std::from_chars(at, end, number).ptr;
        if (after == at)
            return {};
        // Windows writes 1.#IND or nan(ind) for what is no number.
        at = std::find_if(after, end, isBetween);
        const bool isNoNumber = std::is_floating_point_v<Number> && at != after;
        numbers.push_back(isNoNumber ? std::numeric_limits<Number>::quiet_NaN() : Number(number));
    }
    return numbers.size() == field.count ? std::optional(std::move(numbers)) : std::nullopt;
}

} // namespace

const Record &Record::operator[](std::string_view child) const
{
    static const Record absent;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? absent : *found;
}

qint64 Record::integer(size_t field, qint64 absent) const
{
    return field < fields.size() && fields[field].kind == Field::Kind::Number ? fields[field].integer : absent;
}

double Record::number(size_t field, double absent) const
{
    const bool isNumber = field < fields.size() && fields[field].kind == Field::Kind::Number;
    return isNumber && std::isfinite(fields[field].real) ? fields[field].real : absent;
}

std::string_view Record::text(size_t field) const
{
    return field < fields.size() && fields[field].kind == Field::Kind::Text ? fields[field].data : std::string_view();
}

Result<Document> Document::parse(QByteArrayView bytes)
{
    constexpr int oldestVersion = 7000;
    Document document{.bytes = {bytes.data(), size_t(bytes.size())}};
    document.isBinary = document.bytes.starts_with(binaryMagic);
    const auto parsed = document.isBinary ? parseBinary(document) : parseText(document);
    if (!document.isBinary)
        document.version = int(document.root["FBXHeaderExtension"]["FBXVersion"].integer());
    if (document.version > 0 && document.version < oldestVersion) {
        return makeError(kiln::Tr::tr("This is FBX %1, and Kiln reads FBX 7. Export it again as FBX 2011 or later.")
                             .arg(document.version / 1000));
    }
    KILN_TRY(parsed);
    if (document.version <= 0)
        return makeError(kiln::Tr::tr("This is not an FBX file. Copy or export it again."));
    if (document.root["Connections"].name.empty())
        return cutShortError();
    return document;
}

template <typename Number>
std::vector<Number> Document::array(const Record &record)
{
    if (record.fields.empty() || record.fields.front().kind != Field::Kind::Array)
        return {};
    const Field &field = record.fields.front();
    if (!spend(field.count) || field.count == 0)
        return {};
    auto numbers = isBinary ? binaryArray<Number>(field, isBigEndian) : textArray<Number>(field);
    if (!numbers)
        fail(damagedError(isBinary ? Position() : positionOf(field.data.data())));
    return std::move(numbers).value_or(std::vector<Number>());
}

template std::vector<float> Document::array(const Record &);
template std::vector<double> Document::array(const Record &);
template std::vector<qint32> Document::array(const Record &);
template std::vector<qint64> Document::array(const Record &);

std::vector<quint32> Document::floatBits(const Record &record)
{
    std::vector<quint32> bits;
    if (isBinary) {
        std::ranges::transform(array<float>(record), std::back_inserter(bits), std::bit_cast<quint32, float>);
        return bits;
    }
    // Autodesk's tools write the bits as an integer, and others the float. A small integer's bits are nothing useful.
    for (const double number : array<double>(record)) {
        const bool isBits = std::abs(number) >= 0x1p23 && std::abs(number) < 0x1p32 && number == std::floor(number);
        bits.push_back(isBits ? quint32(qint64(number)) : std::bit_cast<quint32>(float(number)));
    }
    return bits;
}

QByteArray Document::content(const Record &record) const
{
    QByteArray file;
    for (size_t i = 0; i < record.fields.size(); ++i) {
        const QByteArray part = QByteArrayView(record.text(i)).toByteArray();
        file += isBinary ? part : QByteArray::fromBase64(part);
    }
    return file;
}

std::string Document::toUtf8(std::string_view text) const
{
    return model::toUtf8(isBinary ? QByteArrayView(text) : QByteArrayView(text).toByteArray().replace("&quot;", "\""));
}

Position Document::positionOf(const char *letter) const
{
    const QByteArrayView before(bytes.data(), letter);
    return {int(before.count('\n')) + 1, int(decodeText(before.sliced(before.lastIndexOf('\n') + 1)).text.size()) + 1};
}

bool Document::spend(double numbers)
{
    if (numbers >= 0 && numbers <= double(numbersLeft))
        numbersLeft -= size_t(numbers);
    else
        fail(makeError(
            kiln::Tr::tr("Its meshes and animations come to more than %1 million numbers. Split it, or shorten "
                         "its takes.")
                .arg(defaultNumberLimit / 1'000'000)));
    return !fault;
}

void Document::fail(const Diagnostic &error)
{
    if (!fault)
        fault = error;
}

Diagnostic damagedError(Position position)
{
    return makeError(Tr::tr("The file is damaged. Copy or export it again."), {}, position);
}

Diagnostic cutShortError()
{
    return makeError(Tr::tr("The file ends before its model does. Copy or export it again."));
}

} // namespace kiln::fbx
