#pragma once

#include "core/project/settings_stack.h"
#include "core/sources/steps/file_steps.h"
#include "core/sources/uses/catalog.h"

namespace kiln::editing {

/// What settings are being edited for. A file's go into its `.kiln`, and a folder's into its defaults.kiln.
struct SettingsSubject
{
    QStringList paths; ///< Files and folders.
    QString platform;  ///< Empty for all.

    bool operator==(const SettingsSubject &) const = default;
};

/// One setting, as the subject has it.
struct SettingState
{
    SettingSpec spec;
    QJsonValue value;                  ///< Undefined if the subject's files differ.
    std::optional<SettingLayer> layer; ///< Nothing if they take it from different layers.
    bool isSetHere = false;            ///< So that there is something to reset.
    int reach = 0;                     ///< The resources that another value would rebuild, a platform's counting apart.
    /// The platforms on which all of the subject has one other value.
    QMap<QString, QJsonValue> platformValues;
    int exceptions = 0; ///< The remaining resources for which a closer layer gives another value.
};

struct SettingsSection
{
    QString name; ///< A built-in's, or "resource".
    QString summary;
    QList<SettingState> settings;
};

/// The settings of every built-in that reads one of the subject's files. A broken settings file is the error.
[[nodiscard]] Result<QList<SettingsSection>> readSettings(const Catalog &catalog, const SettingsSubject &subject);

struct SettingChange
{
    QString section;
    QString name;
    QJsonValue value; ///< Undefined to reset it.
};

struct SettingPlan
{
    int rebuilds = 0; ///< The resources that it makes stale, those that only observe the setting included.
    FileSteps steps;  ///< A settings file that is left with nothing in it goes.
};

[[nodiscard]] Result<SettingPlan> planSettingChange(const Catalog &catalog, const SettingsSubject &subject,
                                                    const SettingChange &change);

/// Sets `"ship": false` in a file's own settings, for some platforms or, with none named, for all.
[[nodiscard]] Result<FileSteps> planHoldingBack(const Catalog &catalog, const QString &file,
                                                const QStringList &platforms);

} // namespace kiln::editing
