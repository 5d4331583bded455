#pragma once

#include "core/base/result.h"

namespace kiln {

[[nodiscard]] QString kilnVersion();

/// The path that starts another of Kiln's programs, such as "kiln-worker".
[[nodiscard]] QString companionProgram(const QString &name);

/// Loads one of Kiln's modules for good. Use it through KILN_MODULE_FUNCTION. Safe on any thread.
[[nodiscard]] Result<QFunctionPointer> findInModule(const char *module, const char *function);

template <typename Function>
[[nodiscard]] Result<Function> findInModuleAs(const char *module, const char *function)
{
    const auto found = findInModule(module, function);
    KILN_TRY(found);
    return reinterpret_cast<Function>(*found);
}

} // namespace kiln

#define KILN_MODULE_FUNCTION(module, function) kiln::findInModuleAs<decltype(&function)>(module, #function)
