#include "core/build/run/job_context.h"

#include <QDir>

namespace kiln {
namespace {

QString canonical(const QString &path)
{
    return QDir::cleanPath(path.normalized(QString::NormalizationForm_C));
}

} // namespace

JobResult JobContext::finish(const Result<void> &verdict)
{
    if (!verdict && !m_result.diagnostics.contains(verdict.error()))
        report(verdict.error());
    return std::move(m_result);
}

QJsonValue JobContext::ask(Query::Kind kind, const QString &argument)
{
    return m_ask({kind, argument.toStdString()});
}

std::optional<QString> JobContext::askText(Query::Kind kind, const QString &argument)
{
    const QJsonValue answer = ask(kind, argument);
    return answer.isString() ? std::optional(answer.toString()) : std::nullopt;
}

QString JobContext::package()
{
    return ask(Query::Kind::Package).toString();
}

std::optional<QString> JobContext::program(const QString &name)
{
    return askText(Query::Kind::Program, name);
}

QString JobContext::platform()
{
    return ask(Query::Kind::Platform).toString();
}

std::optional<QString> JobContext::use(const QString &path)
{
    return askText(Query::Kind::File, canonical(path));
}

std::optional<QString> JobContext::variant(const QString &path)
{
    return askText(Query::Kind::Variant, canonical(path));
}

QStringList JobContext::glob(const QString &pattern)
{
    return toStringList(ask(Query::Kind::Glob, canonical(pattern)));
}

QStringList JobContext::findByName(const QString &name)
{
    return toStringList(ask(Query::Kind::FindByName, name.normalized(QString::NormalizationForm_C)));
}

std::optional<QString> JobContext::summary(const QString &path)
{
    return askText(Query::Kind::Summary, canonical(path) + '\n' + m_order.processor);
}

std::optional<ResourceLink> JobContext::resourceOf(const QString &path)
{
    const QStringList parts = toStringList(ask(Query::Kind::ResourceOf, canonical(path)));
    if (parts.size() != 4)
        return std::nullopt;
    return ResourceLink{parts[0], parts[1], parts[2], parts[3]};
}

QJsonValue JobContext::settingOf(const QString &path, const QString &processor, const QString &name)
{
    return ask(Query::Kind::Setting, canonical(path) + '\n' + processor + '\n' + name);
}

QString JobContext::addOutput(const QString &suffix)
{
    // Numbered, so that a bad suffix is refused with a message rather than used as a path.
    const QString file = m_order.scratchFolder + "/output" + QString::number(m_result.outputs.size());
    m_result.outputs.append({'.' + suffix, file});
    return file;
}

void JobContext::passThrough(const QString &suffix)
{
    m_result.outputs.append({'.' + suffix, {}});
}

void JobContext::refer(const Reference &reference)
{
    m_result.references.append(reference);
}

void JobContext::report(const Diagnostic &diagnostic)
{
    m_result.diagnostics.append(diagnostic);
}

void JobContext::describe(const QString &key, const QJsonValue &value)
{
    m_result.facts.insert(key, value);
}

} // namespace kiln
