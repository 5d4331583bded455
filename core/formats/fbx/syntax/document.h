#pragma once

#include "core/base/result.h"

#include <string_view>
#include <vector>

namespace kiln::fbx {

inline constexpr int maxNesting = 64;
/// A small file can ask for much: arrays are deflated, and curves are sampled.
inline constexpr size_t defaultNumberLimit = 500'000'000;

struct Field
{
    enum class Kind : quint8 { Number, Text, Array };

    Kind kind = Kind::Number;
    char elementType = 0; ///< Binary FBX's letter for it. None in ASCII.
    bool isDeflated = false;
    quint32 count = 0;
    qint64 integer = 0;
    double real = 0;
    std::string_view data; ///< A text's or an array's bytes, in the file.
};

/// What is absent reads as empty, or as the value given.
struct Record
{
    std::string_view name;
    std::vector<Field> fields;
    std::vector<Record> children;

    /// The first child of that name.
    [[nodiscard]] const Record &operator[](std::string_view child) const;
    [[nodiscard]] qint64 integer(size_t field = 0, qint64 absent = 0) const;
    /// Always finite.
    [[nodiscard]] double number(size_t field = 0, double absent = 0) const;
    [[nodiscard]] std::string_view text(size_t field = 0) const;
};

/// The tree of an FBX 7 file, binary or ASCII, whose bytes must outlive it. Use it from one thread.
///
/// Arrays are decoded when they are asked for. After a fault they are all empty, so callers check once, at the end.
struct Document
{
    std::string_view bytes;
    Record root;
    int version = 0;
    bool isBinary = false;
    bool isBigEndian = false;
    size_t footerOffset = 0;
    size_t numbersLeft = defaultNumberLimit;
    std::optional<Diagnostic> fault;

    [[nodiscard]] static Result<Document> parse(QByteArrayView bytes);

    /// For float, double, qint32 and qint64. What an integer cannot hold becomes zero.
    template <typename Number>
    [[nodiscard]] std::vector<Number> array(const Record &record);
    /// The bits of each float in an array, some of which are no floats.
    [[nodiscard]] std::vector<quint32> floatBits(const Record &record);
    /// An embedded file.
    [[nodiscard]] QByteArray content(const Record &record) const;
    [[nodiscard]] std::string toUtf8(std::string_view text) const;
    /// Of text in an ASCII file.
    [[nodiscard]] Position positionOf(const char *letter) const;

    /// Counts numbers against the limit. Gives false after any fault.
    bool spend(double numbers);
    void fail(const Diagnostic &error);
};

[[nodiscard]] Diagnostic damagedError(Position position = {});
[[nodiscard]] Diagnostic cutShortError();

} // namespace kiln::fbx
