#pragma once

#include "core/processors/worlds/world_processor.h"

namespace kiln {

/// Turns an XML group of entities into a validated tree.
class EntitiesProcessor : public worlds::WorldProcessor
{
public:
    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &, qint64 size) const override { return size * 24; }

protected:
    [[nodiscard]] Result<Names> findNamesInSource(const QByteArray &bytes,
                                                  const std::optional<worlds::Definitions> &definitions) const override;
};

} // namespace kiln
