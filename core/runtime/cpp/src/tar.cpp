#include <kiln/tar.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace kiln::runtime::tar {

namespace {

constexpr size_t checksumOffset = 148;
constexpr size_t checksumSize = 8;

std::string_view textField(Bytes block, size_t offset, size_t size)
{
    const std::string_view field = asText(block.subspan(offset, size));
    return field.substr(0, field.find('\0'));
}

/// Writers pad with zeros or spaces, on either side.
std::optional<uint64_t> octalField(Bytes block, size_t offset, size_t size)
{
    std::string_view field = textField(block, offset, size);
    field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
    field = field.substr(0, field.find(' '));
    uint64_t value = 0;
    const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value, 8);
    if (error != std::errc() || end != field.data() + field.size())
        return std::nullopt;
    return value;
}

uint64_t sumOf(Bytes bytes)
{
    return std::accumulate(bytes.begin(), bytes.end(), 0u, [](unsigned sum, std::byte b) { return sum + unsigned(b); });
}

} // namespace

Expected<Header> readHeader(std::span<const std::byte, blockSize> block)
{
    const uint64_t sum = sumOf(block);
    if (sum == 0)
        return Header{};

    // The checksum is taken with spaces in its own place.
    const uint64_t checksum = sum - sumOf(block.subspan(checksumOffset, checksumSize)) + checksumSize * ' ';
    const auto size = octalField(block, 124, 12);
    std::string name(textField(block, 0, 100));
    if (octalField(block, checksumOffset, checksumSize) != checksum || !size || name.empty())
        return Error{"not a tar header"};

    // content.js splits a long name anywhere, and its reader joins the parts with nothing between.
    if (textField(block, 257, 6) == "ustar")
        name.insert(0, textField(block, 345, 155));
    const char kind = char(block[156]);
    return Header{std::move(name), *size, kind == '0' || kind == '\0'};
}

Expected<std::vector<Member>> readMembers(Bytes archive)
{
    const Error truncated{"the archive is cut short"};
    std::vector<Member> members;
    for (Bytes rest = archive; rest.size() >= blockSize;) {
        auto header = readHeader(rest.first<blockSize>());
        if (!header)
            return header.error().in("byte " + std::to_string(archive.size() - rest.size()));
        rest = rest.subspan(blockSize);
        if (header->name.empty() && rest.size() >= blockSize)
            return members;
        if (padded(header->size) > rest.size())
            return truncated.in(header->name);
        if (header->isFile)
            members.push_back({std::move(header->name), rest.first(size_t(header->size))});
        rest = rest.subspan(size_t(padded(header->size)));
    }
    return truncated;
}

} // namespace kiln::runtime::tar
