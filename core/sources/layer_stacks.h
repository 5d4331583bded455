#pragma once

#include "core/sources/settings_sheet.h"

namespace kiln::editing {

/// The layers behind one section's settings, for resources that have the same ones. The later wins.
struct LayerStack
{
    struct Level
    {
        SettingLayer layer;
        QJsonObject values;
        bool isEdited = false; ///< An edit for the subject is written here.
    };

    /// The last level that sets `name`.
    [[nodiscard]] const Level &winner(const QString &name) const;
    /// The same, as the subject sees it: closer layers aside, and other platforms' sections too.
    [[nodiscard]] const Level &shown(const QString &name, bool forAllPlatforms) const;
    /// Whether the effective value changes if the edited levels get `value`, or lose theirs if it is undefined.
    [[nodiscard]] bool isChangedBy(const QString &name, const QJsonValue &value) const;

    QString section;
    QString platform;
    QList<Level> levels;
    int resources = 0;   ///< Those that are built from these settings.
    QSet<QString> files; ///< Shipped or not.
};

/// The settings file that an edit for a file or a folder goes into.
[[nodiscard]] QString settingsFileFor(const Catalog &catalog, const QString &path);
/// The stacks of every resource that an edit for the subject could reach.
[[nodiscard]] Result<QList<LayerStack>> layerStacks(const Catalog &catalog, const SettingsSubject &subject);

} // namespace kiln::editing
