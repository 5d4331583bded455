#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// Packs the sprites that an .atlas file names into texture pages, with a JSON sheet.
class AtlasProcessor : public Processor
{
public:
    static constexpr int defaultPageSide = 2048;

    [[nodiscard]] static ProcessorInfo declaration();
    [[nodiscard]] ProcessorInfo info() const override { return declaration(); }
    Result<void> process(ProcessContext &context) const override;
    [[nodiscard]] Result<Names> findNames(const QString &path, FileView &files) const override;
    [[nodiscard]] QStringList follow(const Name &name, const QString &holder, FileView &files) const override;
    [[nodiscard]] QMap<QString, QString> partNames(const Names &names, FileView &files) const override;
    [[nodiscard]] qint64 estimateMemory(const QString &sourceFile, qint64 size) const override;
};

} // namespace kiln
