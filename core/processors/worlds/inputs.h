#pragma once

#include "core/processing/processor.h"
#include "core/processors/worlds/definitions.h"

namespace kiln::worlds {

inline constexpr qint64 maxSourceBytes = 256'000'000;

/// The source's bytes, or a quick refusal if it has more than maxSourceBytes.
[[nodiscard]] Result<QByteArray> readWorldSource(const ProcessContext &context);

/// The `definitions` setting, as both processors declare it.
[[nodiscard]] SettingSpec definitionsSetting();

/// The definitions that the setting names, with all that they include, or nothing if it is not set.
[[nodiscard]] Result<std::optional<Definitions>> loadDefinitions(ProcessContext &context);

/// The first existing path that `typed` names from the source's folder, from each folder above it up
/// to the package's, or from the project's.
[[nodiscard]] std::optional<QString> findFromSource(ProcessContext &context, const QString &typed);

} // namespace kiln::worlds
