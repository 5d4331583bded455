#pragma once

#include "core/project/project.h"
#include "core/sources/steps/file_steps.h"

namespace kiln::editing {

/// pipeline.json while it is being edited. It is valid after every edit, since one that would break it is
/// refused. The user's comments and order stay. Nothing reaches the disk but through steps().
class PipelineDraft
{
public:
    /// Starts from the default pipeline if the project has no file.
    [[nodiscard]] static Result<PipelineDraft> read(std::shared_ptr<const Project> project);

    [[nodiscard]] const Project &project() const { return *m_project; }
    [[nodiscard]] const Pipeline &pipeline() const { return m_pipeline; }
    /// Null if there is none with this key.
    [[nodiscard]] const PipelineEntry *entry(const QString &key) const;
    /// The fields of an entry as they are typed, without what it takes from the plain entry.
    [[nodiscard]] QJsonObject fields(const QString &key) const;

    /// Adds an entry for the built-in that reads the extension, or else for `copy`. Gives its key.
    Result<QString> add(const QString &extension, const QString &platform);
    Result<void> remove(const QString &key);
    /// `field` is a path within the entry, such as {"settings", "format"}. An undefined value removes it.
    Result<void> set(const QString &key, const QStringList &field, const QJsonValue &value);
    /// Has something else build it: `field` is "processor", "command" or "path". What only fitted the former goes.
    Result<void> setBuilder(const QString &key, const QString &field, const QJsonValue &value);

    /// None unless something was changed.
    [[nodiscard]] FileSteps steps() const;

private:
    Result<void> adopt(const Result<QString> &text);

    std::shared_ptr<const Project> m_project;
    ConfigText m_file;
    QString m_original;
    Pipeline m_pipeline;
    QJsonObject m_entries;
};

} // namespace kiln::editing
