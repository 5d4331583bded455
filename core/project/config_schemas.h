#pragma once

#include "core/project/processor_info.h"

#include <map>

namespace kiln {

/// Where a project keeps its schemas, and the file that tells Visual Studio Code of them.
inline const QString schemaFolder = QStringLiteral(".schemas");
inline const QString editorSettingsFile = QStringLiteral(".vscode/settings.json");

/// A JSON Schema (draft 7) for each kind of configuration file, by file name. They describe the plain
/// spelling of each value; Kiln's readers also take others, such as a number in quotes.
[[nodiscard]] std::map<QString, QByteArray> configSchemas(const ProcessorInfos &processors);

/// The text of `editorSettingsFile`.
[[nodiscard]] QByteArray editorSettings();

} // namespace kiln
