#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Turns a Tiled map or an LDtk project into that editor's JSON, with all that it draws.
class TilemapProcessor : public Processor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override;
    [[nodiscard]] Names namesInSettings() const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override;
};

} // namespace kiln
