#pragma once

#include "core/base/result.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace kiln {

/// The resource that a file serves on the platform being built.
struct ResourceLink
{
    QString reference; ///< Names it exactly: `[Package:]name[.tag…].type`.
    QString name;
    QString type;
    QString path; ///< The file that serves it on this platform.
};

/// A processor's only way to files. In a build each answer is remembered, and the result is stale once any of
/// them would differ. A move gives answers about the project as it would be afterwards. Use it from one thread.
///
/// A "path" is relative to the package's source folder, with forward slashes. It may leave that
/// folder: `../Other.source/a.png`, `../../game.fgd`. A "file" is an absolute path to open.
class FileView
{
public:
    virtual ~FileView() = default;

    // The source.

    [[nodiscard]] virtual QString sourcePath() const = 0;
    /// For streaming a large source. Never put it into an output.
    [[nodiscard]] virtual QString sourceFile() const = 0;
    /// The source's bytes.
    [[nodiscard]] Result<QByteArray> source() const;
    /// The source's extension, made fit to be a suffix.
    [[nodiscard]] QString sourceSuffix() const;
    /// Every declared setting, validated, with defaults filled in.
    [[nodiscard]] virtual QJsonObject settings() const = 0;

    // Other inputs.

    /// The platform being built. Asking keeps platforms from sharing this run.
    [[nodiscard]] virtual QString platform() = 0;
    /// The file to open for `path`, or nothing if it is absent. Depends on all its content.
    [[nodiscard]] virtual std::optional<QString> use(const QString &path) = 0;
    /// use(), and then its bytes. An absent file is an error, and so is a Git LFS pointer.
    [[nodiscard]] Result<QByteArray> read(const QString &path);
    /// The path that stands for `path` on this platform (`brick.ps3.tga` for `brick.png`), else `path`
    /// itself, or nothing if neither exists. Does not depend on content.
    [[nodiscard]] virtual std::optional<QString> variant(const QString &path) = 0;
    /// The sorted paths that match a pattern with `*`, `?`, `[…]` and `**`, each as variant() gives it,
    /// and without other platforms' files.
    [[nodiscard]] virtual QStringList glob(const QString &pattern) = 0;
    /// Like glob(), the paths in any folder of any package whose file name up to its first dot is
    /// `name`, whatever the letter case. This package's come first.
    [[nodiscard]] virtual QStringList findByName(const QString &name) = 0;
    /// Processor::summarize() of the file, or nothing if it is absent. Depends only on that text.
    [[nodiscard]] virtual std::optional<QString> summary(const QString &path) = 0;
    /// The shipped resource that `path` or a variant of it serves, if any.
    [[nodiscard]] virtual std::optional<ResourceLink> resourceOf(const QString &path) = 0;
    /// One setting that the built-in `processor` has for `path` on this platform, through all layers.
    [[nodiscard]] virtual QJsonValue settingOf(const QString &path, const QString &processor, const QString &name) = 0;

    /// `relative`, as typed in the file at `from`, as a path. Backslashes count as slashes.
    [[nodiscard]] static QString resolve(const QString &from, const QString &relative);

    /// A warning, or one error of several. Its `file` is a path, by default the source. Any error
    /// fails the resource.
    virtual void report(const Diagnostic &diagnostic) = 0;
};

} // namespace kiln
