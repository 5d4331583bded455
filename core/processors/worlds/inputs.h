#pragma once

#include "core/build/run/processor.h"
#include "core/formats/world/definitions.h"
#include "core/formats/world/source_report.h"

namespace kiln::worlds {

inline constexpr qint64 maxSourceBytes = 256'000'000;

/// Other definitions are in JSON.
[[nodiscard]] bool isFgd(const QString &path);

/// The `definitions` setting, as both processors declare it.
[[nodiscard]] inline SettingSpec definitionsSetting()
{
    return {.name = u"definitions"_s,
            .help = Tr::tr("An FGD or JSON file of entity types, which checks properties and gives them types.")};
}

/// The definitions that the setting names, with all that they include, or nothing if it is not set.
[[nodiscard]] Result<std::optional<Definitions>> loadDefinitions(FileView &context);

/// The first existing path that `typed` names from the source's folder, from each folder above it up
/// to the package's, or from the project's.
[[nodiscard]] std::optional<QString> findFromSource(FileView &context, const QString &typed);

void deliver(const SourceReport &report, ProcessContext &context);

} // namespace kiln::worlds
