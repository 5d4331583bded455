#pragma once

#include "core/build/run/process_context.h"
#include "core/formats/map/map_file.h"
#include "core/formats/map/wad.h"
#include "core/formats/world/source_report.h"
#include "core/processors/level/loose_textures.h"

#include <map>

namespace kiln::worlds {

/// WAD2 textures take their colours from the file of this name.
inline constexpr auto paletteName = "palette.lmp"_L1;

/// A file anywhere in the packages with the name that ends `typed`.
[[nodiscard]] std::optional<QString> findByFileName(FileView &context, const QString &typed);
/// The WADs that a map names, each at its first letter.
[[nodiscard]] std::vector<Located> wadsOf(const MapFile &map);
/// Editors save a WAD's path as it was on the mapper's machine, so only a relative one is followed.
[[nodiscard]] std::optional<QString> findWad(FileView &context, const QString &typed);

/// What a level's material says about its texture.
struct TextureLink
{
    QString name;        ///< As the map spells it.
    QString reference;   ///< Empty if the texture is missing.
    bool isPart = false; ///< Whether that is one of the level's own data files, and not a resource.
    // With `textures: embed` there is no reference, but one of these.
    QString uri;
    QByteArray png;
};

/// Finds a map's textures as they are asked for, among loose images and the WADs that the map names.
/// It lives within one job, on that job's thread.
class LevelTextures
{
public:
    static constexpr int defaultSide = 64;

    LevelTextures(ProcessContext &context, const MapFile &map, SourceReport &report);

    /// The size that the mapper saw. For a missing texture: a warning, and the default.
    [[nodiscard]] Vec2 sizeOf(int texture) { return find(texture).size; }
    /// Where the game will find it. A texture that comes out of a WAD joins the level's outputs.
    [[nodiscard]] TextureLink link(int texture);

private:
    struct Source
    {
        Vec2 size{defaultSide};
        std::optional<LooseTexture> loose;
        std::optional<WadTexture> packed;
    };

    const Source &find(int texture);
    std::optional<WadTexture> findInWads(const QString &name);
    [[nodiscard]] bool embeds() const { return m_context.settings()["textures"] == "embed"; }
    QImage imageOf(const WadTexture &packed);
    Result<QString> writePart(const WadTexture &packed);
    void openWads();
    void warnOfMissing(const Located &texture, const Source &source);
    QByteArrayView sharedPalette();

    ProcessContext &m_context;
    const MapFile &m_map;
    SourceReport &m_report;
    std::map<int, Source> m_sources;
    std::vector<std::pair<QString, Wad>> m_wads; ///< With their paths.
    Diagnostics m_missingWads;                   ///< Only worth saying once a texture is missing.
    std::map<int, QString> m_parts;              ///< For each linked texture from a WAD, its output's name.
    QByteArray m_palette;
};

} // namespace kiln::worlds
