#include "ui/editing/pipeline_entry_form.h"

#include "core/project/config_fields.h"
#include "ui/editing/setting_field.h"
#include "ui/editing/settings_form.h"
#include "ui/style/icons.h"

#include <QComboBox>
#include <QFormLayout>

namespace kiln {

using namespace editing;

namespace {

/// A builder is chosen by the field of the entry that names it.
QString builderField(const PipelineEntry &entry)
{
    static const QStringList fields{"processor", "command", "path"};
    return fields[int(entry.kind)];
}

} // namespace

PipelineEntryForm::PipelineEntryForm(PipelineDraft &draft, QWidget *parent)
    : QWidget(parent), m_draft(draft), m_fields(new QFormLayout), m_builder(new QComboBox), m_settings(new SettingsForm)
{
    m_builder->setObjectName("builder");
    m_builder->setMaxVisibleItems(20);
    for (const ProcessorInfo &info : draft.project().processors)
        m_builder->addItem(themedIcon(info.icon, Tone::Muted), info.name, u"processor"_s);
    m_builder->addItem(themedIcon("log", Tone::Muted), tr("A program of your own"), u"command"_s);
    m_builder->addItem(themedIcon("text", Tone::Muted), tr("A content.js processor"), u"path"_s);
    m_fields->addRow(tr("&Built by"), m_builder);
    m_program = addField(tr("&Program"), {.name = "program", .help = tr("Its name, or its path.")},
                         [this](const QJsonValue &value) { return setProgram(value); });
    m_arguments =
        addField(tr("Ar&guments"),
                 {.name = "arguments",
                  .kind = SettingSpec::Kind::TextList,
                  .help = tr("With commas between them. Kiln fills in {input}, {output}, {platform} and {depfile}.")},
                 [this](const QJsonValue &value) { return setArguments(value); });
    m_extension = addField(tr("Output &extension"), {.name = "extension", .help = tr("By default, the source's.")},
                           [this](const QJsonValue &value) { return setField("extension", value); });
    const auto addList = [this](const QString &label, const QString &name) {
        const QList<SettingSpec> specs = entryFields(PipelineEntry::Kind::Command).settings;
        return addField(label, *std::ranges::find(specs, name, &SettingSpec::name),
                        [this, name](const QJsonValue &value) {
                            return setField(name, value.toArray().isEmpty() ? QJsonValue() : value);
                        });
    };
    m_inputs = addList(tr("Also &depends on"), u"inputs"_s);
    m_passEnvironment = addList(tr("Passed &variables"), u"passEnvironment"_s);
    m_type = addField(tr("&Type"), {.name = "type", .help = tr("What the game knows these resources as.")},
                      [this](const QJsonValue &value) { return setField("type", value); });
    markCard(m_settings);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(m_fields);
    layout->addWidget(m_settings, 1);
    layout->addStretch();

    connect(m_builder, &QComboBox::activated, this, [this] { finish(chooseBuilder()); });
    connect(m_settings, &SettingsForm::changeRequested, this, [this](const SettingChange &change) {
        finish(m_draft.set(m_key, {"settings", change.name}, change.value));
    });
}

SettingField *PipelineEntryForm::addField(const QString &label, const SettingSpec &spec, const Handler &handler)
{
    auto *field = new SettingField(spec);
    field->setObjectName(spec.name);
    m_fields->addRow(label, field);
    connect(field, &SettingField::edited, this, [this, handler](const QJsonValue &value) { finish(handler(value)); });
    return field;
}

void PipelineEntryForm::finish(const Result<void> &outcome)
{
    showEntry(m_key);
    Q_EMIT edited(outcome);
}

void PipelineEntryForm::showEntry(const QString &key)
{
    m_key = key;
    const PipelineEntry *entry = m_draft.entry(key);
    setEnabled(entry);
    if (!entry)
        return m_settings->hide();
    m_builder->setCurrentIndex(entry->runsScript() ? m_builder->findData(builderField(*entry))
                                                   : m_builder->findText(entry->processor));
    m_program->setValue(entry->processor);
    m_arguments->setValue(QJsonArray::fromStringList(isCommand() ? toStringList(entry->settings["command"]).mid(1)
                                                                 : toStringList(entry->settings["arguments"])));
    m_extension->setValue(entry->settings["extension"].toString());
    m_inputs->setValue(QJsonArray::fromStringList(toStringList(entry->settings["inputs"])));
    m_passEnvironment->setValue(QJsonArray::fromStringList(toStringList(entry->settings["passEnvironment"])));
    m_type->setValue(entry->type);
    for (SettingField *field : {m_program, m_arguments, m_inputs, m_passEnvironment})
        m_fields->setRowVisible(field, entry->runsScript());
    m_fields->setRowVisible(m_extension, isCommand());
    showSettings(*entry);
}

void PipelineEntryForm::showSettings(const PipelineEntry &entry)
{
    const ProcessorInfo *info =
        entry.runsScript() ? nullptr : findProcessor(m_draft.project().processors, entry.processor);
    m_settings->setVisible(info && !info->settings.isEmpty());
    if (!info)
        return;
    const QJsonObject own = m_draft.fields(m_key).value("settings").toObject();
    SettingsSection section{info->name, info->summary};
    const SettingsStack stack(m_draft.project(), *info, &entry, entry.platform, {});
    for (const SettingSpec &spec : info->settings)
        section.settings.append({spec, stack.value(spec.name), stack.winner(spec.name).layer, own.contains(spec.name)});
    m_settings->setSections({section});
}

bool PipelineEntryForm::isCommand() const
{
    return m_draft.entry(m_key)->kind == PipelineEntry::Kind::Command;
}

Result<void> PipelineEntryForm::chooseBuilder()
{
    const PipelineEntry &entry = *m_draft.entry(m_key);
    const QString field = m_builder->currentData().toString();
    if (field == builderField(entry) && (entry.runsScript() || entry.processor == m_builder->currentText()))
        return {};
    // Each starts as an example of its kind, to be typed over.
    if (field == u"command")
        return m_draft.setBuilder(m_key, field, QJsonArray{"cp", "{input}", "{output}"});
    return m_draft.setBuilder(m_key, field, field == u"path" ? entry.extension + ".js" : m_builder->currentText());
}

Result<void> PipelineEntryForm::setProgram(const QJsonValue &program)
{
    if (program.toString().isEmpty())
        return makeError(tr("Name the program."));
    if (!isCommand())
        return setField("path", program);
    QJsonArray command = m_draft.entry(m_key)->settings["command"].toArray();
    command[0] = program;
    return setField("command", command);
}

Result<void> PipelineEntryForm::setArguments(const QJsonValue &arguments)
{
    if (!isCommand())
        return setField("arguments", arguments);
    QJsonArray command = arguments.toArray();
    command.prepend(m_draft.entry(m_key)->processor);
    return setField("command", command);
}

Result<void> PipelineEntryForm::setField(const QString &field, const QJsonValue &value)
{
    return m_draft.set(m_key, {field}, value.isNull() ? QJsonValue(QJsonValue::Undefined) : value);
}

} // namespace kiln
