#pragma once

#include "core/processors/worlds/world_processor.h"

namespace kiln {

/// Turns a Quake-style .map into a validated entity tree, and a GLB file of its meshes.
class LevelProcessor : public worlds::WorldProcessor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override { return size * 80; }
    [[nodiscard]] QString summarize(const QString &file) const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;

protected:
    [[nodiscard]] Result<Names> findNamesInSource(const QByteArray &bytes,
                                                  const std::optional<worlds::Definitions> &definitions) const override;
};

} // namespace kiln
