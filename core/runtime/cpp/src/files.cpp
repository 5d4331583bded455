#include "files.h"

#include <cerrno>
#include <fstream>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace kiln::runtime {

namespace {

#ifdef _WIN32

Error lastError()
{
    return {std::system_category().message(int(GetLastError()))};
}

Expected<const void *> map(const std::filesystem::path &path, size_t size)
{
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return lastError();
    const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
    const void *address = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : nullptr;
    const auto result = address ? Expected<const void *>(address) : lastError();
    if (mapping)
        CloseHandle(mapping);
    CloseHandle(file);
    return result;
}

void unmap(Bytes bytes)
{
    UnmapViewOfFile(bytes.data());
}

#else

Error lastError()
{
    return {std::generic_category().message(errno)};
}

Expected<const void *> map(const std::filesystem::path &path, size_t size)
{
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return lastError();
    const void *address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    const auto result = address != MAP_FAILED ? Expected<const void *>(address) : lastError();
    close(file);
    return result;
}

void unmap(Bytes bytes)
{
    munmap(const_cast<std::byte *>(bytes.data()), bytes.size());
}

#endif

/// Fails for all but regular files, so a pipe is never waited on.
Expected<size_t> sizeOf(const std::filesystem::path &path)
{
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error)
        return Error{error.message()};
    if (!std::in_range<size_t>(size))
        return Error{"the file is too large for this program's address space"};
    return size_t(size);
}

} // namespace

Expected<MappedFile> MappedFile::open(const std::filesystem::path &path)
{
    const auto size = sizeOf(path);
    if (!size)
        return size.error();
    if (*size == 0)
        return MappedFile();
    const auto address = map(path, *size);
    if (!address)
        return address.error();
    return MappedFile({static_cast<const std::byte *>(*address), *size});
}

MappedFile::~MappedFile()
{
    if (!m_bytes.empty())
        unmap(m_bytes);
}

Expected<std::string> readFile(const std::filesystem::path &path)
{
    KILN_RUNTIME_TRY(sizeOf(path));
    // The size comes from the open file, as a build may replace the path at any moment.
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff size = file.tellg();
    std::string bytes(size > 0 ? size_t(size) : 0, '\0');
    if (!file.seekg(0) || !file.read(bytes.data(), size))
        return Error{"the file cannot be read"};
    return bytes;
}

std::string toUtf8(const std::filesystem::path &path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::optional<std::string_view> digestInName(std::string_view name, std::string_view extension)
{
    constexpr size_t digits = 64;
    if (name.find_first_not_of("0123456789abcdef") != digits || name.substr(digits) != extension)
        return std::nullopt;
    return name.substr(0, digits);
}

} // namespace kiln::runtime
