#pragma once

#include "core/build/run/processor.h"

/// The model processor's share of Processor::findNames() and its kin.
namespace kiln::model {

[[nodiscard]] Result<Names> findNames(const QString &path, FileView &files);
[[nodiscard]] Name shaderName();
[[nodiscard]] std::optional<QString> follow(const Name &name, const QString &holder, FileView &files);
[[nodiscard]] Result<QByteArray> editText(const QByteArray &bytes, const Processor::TextEdit &edit);

} // namespace kiln::model
