#include "core/sources/settings/pipeline_draft.h"

#include "core/project/config_editor.h"

#include <QRegularExpression>

namespace kiln::editing {
namespace {

/// As in the default pipeline, a built-in names the type, but a copy keeps its extension for one.
QJsonObject builtinEntry(const ProcessorInfo &processor)
{
    QJsonObject entry{{"processor", processor.name}};
    if (!processor.keepsFiles)
        entry.insert("type", processor.name);
    return entry;
}

} // namespace

Result<PipelineDraft> PipelineDraft::read(std::shared_ptr<const Project> project)
{
    const auto file = ConfigText::read(project->root, u"pipeline.json"_s);
    KILN_TRY(file);
    PipelineDraft draft;
    draft.m_original = file->exists() ? file->text : QString::fromUtf8(Pipeline::defaultText(project->processors));
    draft.m_project = std::move(project);
    draft.m_file = *file;
    KILN_TRY(draft.adopt(draft.m_original));
    return draft;
}

Result<void> PipelineDraft::adopt(const Result<QString> &text)
{
    const auto root = text ? parseJsonText(*text) : text.error();
    auto pipeline = root ? Pipeline::read(*root, m_project->platforms, m_project->processors) : root.error();
    if (!pipeline)
        return pipeline.error().inFile(u"pipeline.json"_s);
    m_file.text = *text;
    m_entries = root->toValue().toObject();
    m_pipeline = std::move(*pipeline);
    return {};
}

const PipelineEntry *PipelineDraft::entry(const QString &key) const
{
    const auto found = std::ranges::find(m_pipeline.entries(), key, &PipelineEntry::key);
    return found == m_pipeline.entries().end() ? nullptr : &*found;
}

QJsonObject PipelineDraft::fields(const QString &key) const
{
    return m_entries[key].toObject();
}

Result<QString> PipelineDraft::add(const QString &typed, const QString &platform)
{
    static const QRegularExpression shape(uR"(^(?:\*?\.)?([^./\\*\s]+)$)"_s);
    const QString extension = shape.match(typed.trimmed().toLower()).captured(1);
    if (extension.isEmpty())
        return makeError(Tr::tr("Type one extension, such as png."));
    const QString key = platform.isEmpty() ? extension : extension + '.' + platform;
    const int platformIndex = int(m_project->platforms.names().indexOf(platform));
    if (const PipelineEntry *same = m_pipeline.find(extension, platformIndex, true);
        same && same->platform == platformIndex)
        return makeError(Tr::tr("The pipeline has \"%1\" already.").arg(key));

    const PipelineEntry *plain = m_pipeline.find(extension, -1, true);
    const QJsonObject body = !plain ? builtinEntry(processorForExtension(m_project->processors, extension))
                             : plain->runsScript() ? fields(plain->key)
                                                   : QJsonObject{{"processor", plain->processor}};
    KILN_TRY(adopt(withMember(m_file.text, {key}, body)));
    return key;
}

Result<void> PipelineDraft::remove(const QString &key)
{
    return adopt(withMember(m_file.text, {key}, QJsonValue::Undefined));
}

Result<void> PipelineDraft::set(const QString &key, const QStringList &field, const QJsonValue &value)
{
    const QString before = m_file.text;
    KILN_TRY(adopt(withMember(before, QStringList{key} + field, value)));
    // An entry whose last field has gone stays listed.
    return entry(key) ? Result<void>() : adopt(withMember(before, {key}, QJsonObject()));
}

Result<void> PipelineDraft::setBuilder(const QString &key, const QString &field, const QJsonValue &value)
{
    const ProcessorInfo *builtin =
        field == u"processor" ? findProcessor(m_project->processors, value.toString()) : nullptr;
    QJsonObject body = builtin ? builtinEntry(*builtin) : QJsonObject{{field, value}};
    if (const QJsonValue timeout = fields(key).value("timeout"); !timeout.isUndefined())
        body.insert("timeout", timeout);
    return adopt(withMember(m_file.text, {key}, body));
}

FileSteps PipelineDraft::steps() const
{
    return m_file.text == m_original ? FileSteps() : FileSteps{m_file.saving()};
}

} // namespace kiln::editing
