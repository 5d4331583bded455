#pragma once

#include <kiln/bytes.h>
#include <kiln/expected.h>

#include <filesystem>

namespace kiln::runtime {

/// A whole file, mapped for reading.
class MappedFile
{
public:
    static Expected<MappedFile> open(const std::filesystem::path &path);

    MappedFile() = default;
    MappedFile(MappedFile &&other) noexcept : m_bytes(std::exchange(other.m_bytes, {})) {}
    ~MappedFile();

    [[nodiscard]] Bytes bytes() const { return m_bytes; }

private:
    explicit MappedFile(Bytes bytes) : m_bytes(bytes) {}

    Bytes m_bytes;
};

Expected<std::string> readFile(const std::filesystem::path &path);

[[nodiscard]] std::string toUtf8(const std::filesystem::path &path);
/// The digest in a file name of the form `<sha256><extension>`. Such a name cannot lead out of its folder.
[[nodiscard]] std::optional<std::string_view> digestInName(std::string_view name, std::string_view extension);

} // namespace kiln::runtime
