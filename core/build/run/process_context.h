#pragma once

#include "core/base/reference.h"
#include "core/build/run/file_view.h"

namespace kiln {

/// What a processor is given to build one source: its files, and a place for its results.
class ProcessContext : public FileView
{
public:
    /// How many threads this job may use without crowding the others.
    [[nodiscard]] virtual int threadCount() const = 0;
    /// The file that a program's name or path stands for, if any. Depends on its content.
    [[nodiscard]] virtual std::optional<QString> program(const QString &name) = 0;
    /// Where this job may keep temporary files.
    [[nodiscard]] virtual QString scratchFolder() const = 0;

    // Results. A suffix is `ktx2`, or with a part `0.ktx2`: ASCII letters, digits, `_`, `-` and dots.

    /// The name that an output has in the package, for one output to name another.
    [[nodiscard]] virtual QString outputName(const QString &suffix) const = 0;
    /// Adds an output, and gives the file to write it to. The manifest keeps the order of these calls.
    [[nodiscard]] virtual QString addOutput(const QString &suffix) = 0;
    /// addOutput(), with its bytes.
    Result<void> write(const QString &suffix, QByteArrayView bytes);
    /// Adds an output that is the source itself. It takes no room in the store.
    virtual void passThrough(const QString &suffix) = 0;
    /// Checked for each platform after the build. It is not a dependency, and may form a cycle.
    virtual void refer(const Reference &reference) = 0;
    /// A fact for the window, such as "format", "width", "height" or "psnr".
    virtual void describe(const QString &key, const QJsonValue &value) = 0;
};

} // namespace kiln
