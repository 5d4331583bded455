#pragma once

#include "core/sources/settings/pipeline_draft.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace kiln {

class SettingField;
class SettingsForm;

/// Edits one entry of a PipelineDraft: what builds it, its type, and its settings or its arguments.
class PipelineEntryForm : public QWidget
{
    Q_OBJECT

public:
    explicit PipelineEntryForm(editing::PipelineDraft &draft, QWidget *parent = nullptr);

    /// An empty key shows none.
    void showEntry(const QString &key);

Q_SIGNALS:
    /// The draft took an edit, or refused it.
    void edited(const kiln::Result<void> &outcome);

private:
    using Handler = std::function<Result<void>(const QJsonValue &)>;

    SettingField *addField(const QString &label, const SettingSpec &spec, const Handler &handler);
    void finish(const Result<void> &outcome);
    [[nodiscard]] Result<void> chooseBuilder();
    [[nodiscard]] Result<void> setProgram(const QJsonValue &program);
    [[nodiscard]] Result<void> setArguments(const QJsonValue &arguments);
    /// The same as PipelineDraft::set(), but an emptied field goes.
    [[nodiscard]] Result<void> setField(const QString &field, const QJsonValue &value);
    [[nodiscard]] bool isCommand() const;
    void showSettings(const PipelineEntry &entry);

    editing::PipelineDraft &m_draft;
    QString m_key;
    QFormLayout *m_fields;
    QComboBox *m_builder;
    SettingField *m_program;
    SettingField *m_arguments;
    SettingField *m_extension;
    SettingField *m_inputs;
    SettingField *m_passEnvironment;
    SettingField *m_type;
    SettingsForm *m_settings;
};

} // namespace kiln
