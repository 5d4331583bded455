#pragma once

#include "core/base/files.h"

#include <QFile>

#include <vector>

namespace kiln::patch {

struct Range
{
    qint64 offset = 0;
    qint64 size = 0;

    [[nodiscard]] qint64 end() const { return offset + size; }
};

/// A tar member, with hashes that tell whether another is the same.
struct Member
{
    std::string name;
    Range whole; ///< Header, data and padding.
    Range data;
    quint64 dataHash = 0;
    quint64 wholeHash = 0;

    [[nodiscard]] Range header() const { return {whole.offset, data.offset - whole.offset}; }
    [[nodiscard]] Range padding() const { return {data.end(), whole.end() - data.end()}; }
};

/// A package on disk, read a range at a time. Owned by one thread.
class PackageFile
{
public:
    /// How much to read at once when passing over a range.
    static constexpr qint64 stride = 1 << 20;

    explicit PackageFile(const QString &path) : m_file(path) {}

    /// Opens the file and reads it once, for its digest and its members.
    Result<void> scan();

    [[nodiscard]] const Content &content() const { return m_content; }
    /// They cover the file exactly: the end blocks, or whatever is not tar, make a last member with no name.
    [[nodiscard]] const std::vector<Member> &members() const { return m_members; }

    Result<QByteArray> read(Range range);
    Result<void> stream(Range range, const ByteSink &sink);

private:
    Result<Member> memberAt(qint64 offset);
    Result<quint64> hash(Range range, quint64 seed, Hasher &hasher);
    [[nodiscard]] Diagnostic readError() const;

    QFile m_file;
    Content m_content;
    std::vector<Member> m_members;
};

} // namespace kiln::patch
