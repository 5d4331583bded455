#pragma once

#include "core/project/platforms.h"
#include "core/project/processor_info.h"

#include <QHash>

#include <vector>

namespace kiln {

/// The settings that one section of one file gives, and where.
struct GivenSettings
{
    QJsonObject values;
    QHash<QString, Position> positions;

    /// Checks the members of `node`, and puts them over these. Errors have a position and no file.
    Result<void> read(const ProcessorInfo &section, const JsonNode &node);
};

/// How one type of file is built, as pipeline.json says.
struct PipelineEntry
{
    enum class Kind { Builtin, Command, ContentJs };

    Kind kind = Kind::Builtin;
    QString key;                    ///< `<type>` or `<type>.<platform>`, as typed.
    QString extension;              ///< The key's first part.
    int platform = -1;              ///< The key's second part, if it has one.
    QString processor;              ///< The built-in's name, the program, or the script.
    QString type;                   ///< The type in the manifest.
    QJsonObject settings;           ///< For a script: the entry's own fields.
    GivenSettings plainSettings;    ///< For a built-in: what `<type>` gives it,
    GivenSettings platformSettings; ///< and what `<type>.<platform>` adds.
    double timeoutSeconds = 600;

    [[nodiscard]] bool runsScript() const { return kind != Kind::Builtin; }
};

/// pipeline.json, validated.
class Pipeline
{
public:
    [[nodiscard]] static Result<Pipeline> read(const JsonNode &root, const Platforms &platforms,
                                               const ProcessorInfos &processors);
    /// The file that `kiln init` writes: every extension that a built-in reads.
    [[nodiscard]] static QByteArray defaultText(const ProcessorInfos &processors);

    /// The entry that builds a file for `platform`, or null. `isVariant` says that the file is tagged
    /// for that platform.
    [[nodiscard]] const PipelineEntry *find(const QString &extension, int platform, bool isVariant) const;
    [[nodiscard]] const std::vector<PipelineEntry> &entries() const { return m_entries; }

private:
    [[nodiscard]] const PipelineEntry *findKey(const QString &extension, int platform) const;

    std::vector<PipelineEntry> m_entries;
};

} // namespace kiln
