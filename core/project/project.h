#pragma once

#include "core/project/pipeline.h"
#include "core/project/publish_config.h"

namespace kiln {

class SettingsFile;
struct ResourceName;

/// A settings file that suits a kind of device or an engine.
struct Profile
{
    QString file; ///< In the project, or among Kiln's resources. Its base name is the profile's.
    std::shared_ptr<const SettingsFile> settings;
};

/// A project's validated configuration. Immutable, so safe on any thread. Loading runs no script and
/// writes nothing.
struct Project
{
    QString root; ///< Absolute.
    Platforms platforms;
    Pipeline pipeline;
    bool hasPipelineFile = false;
    PublishConfig publishing;
    QStringList packages; ///< Sorted.
    ProcessorInfos processors;
    Diagnostics warnings;
    std::vector<std::vector<Profile>> profiles; ///< By platform. The later wins.

    [[nodiscard]] static bool existsAt(const QString &root);
    /// An error, with the way out, unless existsAt().
    static Result<void> require(const QString &root);
    [[nodiscard]] static Result<std::shared_ptr<const Project>> load(const QString &root,
                                                                     const ProcessorInfos &processors);

    [[nodiscard]] const QString &name() const { return publishing.name; }
    /// `packages/Core.source`
    [[nodiscard]] static QString sourceFolder(const QString &package);
    /// `packages/Core.ps3.target`
    [[nodiscard]] static QString targetFolder(const QString &package, const QString &platform);
    /// A path within a package, or leading out of it, as a path in the project.
    [[nodiscard]] static QString sourcePath(const QString &package, const QString &path);
    [[nodiscard]] QString absolute(const QString &path) const;
};

/// The type that a file's resource has on a platform: its pipeline entry's, or else its extension.
[[nodiscard]] QString resourceTypeOf(const Project &project, const ResourceName &name, int platform);

/// The diagnostic with its file relative to `root`, as users and JSON see it.
[[nodiscard]] Diagnostic relativeTo(const QString &root, Diagnostic diagnostic);

/// Reads a configuration file below `root`. Gives nothing if it is absent.
[[nodiscard]] Result<std::optional<JsonNode>> readConfigFile(const QString &root, const QString &path);

} // namespace kiln
