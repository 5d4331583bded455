#pragma once

#include "ui/style/theme.h"

#include <QStringList>

/// What Kiln remembers for the user, in their own settings and never in a project.
namespace kiln::preferences {

/// The latest first.
[[nodiscard]] QStringList recentProjects();
void addRecentProject(const QString &root);
void removeRecentProject(const QString &root);

/// Whether the user lets the project in this folder run its commands and scripts.
[[nodiscard]] bool isTrusted(const QString &root);
void setTrusted(const QString &root, bool trusted);

[[nodiscard]] bool buildsOnSave(const QString &root);
void setBuildsOnSave(const QString &root, bool isOn);

[[nodiscard]] Theme theme();
void setTheme(Theme theme);

/// A code such as "de", or empty for the system's language.
[[nodiscard]] QString language();
void setLanguage(const QString &code);

} // namespace kiln::preferences
