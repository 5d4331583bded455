#pragma once

#include "core/base/diagnostic.h"

#include <string>

/// The messages that every implementation of disk.h gives.
namespace kiln::disk {

[[nodiscard]] Diagnostic cannotRead(const std::string &path, const QString &reason);
[[nodiscard]] Diagnostic cannotWrite(const std::string &path, const QString &reason, bool isDiskFull);
[[nodiscard]] Diagnostic cannotMakeFolder(const QString &path, const QString &reason);
[[nodiscard]] Diagnostic cannotDelete(const QString &path, const QString &reason);
[[nodiscard]] Diagnostic cannotMove(const QString &path, const QString &reason);

/// The system's words for faults that may pass by themselves, such as a full disk or a file that is in use.
[[nodiscard]] QStringList passingReasons();

} // namespace kiln::disk
