#include "reference.h"

#include <algorithm>

namespace kiln::runtime {

namespace {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (!word.empty())
            words.push_back(word);
    }
    return words;
}

/// People write the extension of the file that they see as often as the type, and Kiln keeps what they wrote.
bool namesType(std::string_view word, std::string_view type)
{
    constexpr std::pair<std::string_view, std::string_view> sourceExtensions[] = {
        {"texture", "png jpg jpeg tga bmp tif tiff webp psd psb kra xcf svg exr hdr"},
        {"model", "glb gltf fbx obj dae blend"},
        {"sound", "wav ogg opus flac mp3 aif aiff aifc"},
        {"atlas", "ase aseprite"},
        {"font", "ttf otf ttc"},
        {"level", "map"},
        {"tilemap", "tmx tmj ldtk"},
        {"strings", "csv tsv po pot xlsx ods"}};
    const auto isWord = [&](std::string_view other) { return equalIgnoringCase(word, other); };
    return isWord(type) || std::ranges::any_of(sourceExtensions, [&](const auto &entry) {
               return entry.first == type && std::ranges::any_of(split(entry.second, ' '), isWord);
           });
}

} // namespace

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::optional<std::string_view> withinPackage(std::string_view reference, std::string_view package)
{
    reference = trimmed(reference);
    if (!reference.starts_with(package) || !reference.substr(package.size()).starts_with(':'))
        return std::nullopt;
    return reference.substr(package.size() + 1);
}

Reference::Reference(std::string_view text)
{
    text = trimmed(text);
    m_name = text.substr(0, text.find('.', text.find_last_of("/\\") + 1));
    std::ranges::replace(m_name, '\\', '/');
    m_words = split(text.substr(m_name.size()), '.');
}

bool Reference::means(const Resource &resource) const
{
    return std::ranges::all_of(m_words, [&](const std::string_view &word) {
        return std::ranges::any_of(resource.tags, [&](const std::string &tag) { return equalIgnoringCase(tag, word); })
               || (&word == &m_words.back() && namesType(word, resource.type));
    });
}

} // namespace kiln::runtime
