#pragma once

#include "core/project/pipeline.h"

/// The keys of the configuration files, declared as a processor declares its settings. The schemas and
/// the settings reference come from these.
namespace kiln {

/// The keys of one kind of entry in pipeline.json.
[[nodiscard]] ProcessorInfo entryFields(PipelineEntry::Kind kind);

/// The keys of an object in platform.json.
[[nodiscard]] ProcessorInfo platformFields();

/// The keys of publish.json, and those of each of its presets.
[[nodiscard]] ProcessorInfo publishFields();
[[nodiscard]] ProcessorInfo presetFields();

/// The sections of serve.json.
[[nodiscard]] ProcessorInfos serveSections();

} // namespace kiln
