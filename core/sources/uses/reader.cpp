#include "core/sources/uses/reader.h"

#include "core/base/text.h"
#include "core/build/link/linker.h"
#include "core/build/scan/index_queries.h"
#include "core/build/scan/input_rules.h"
#include "core/project/paths.h"

#include <QScopedValueRollback>

namespace kiln::editing {

Reading::Reading(const SourceIndex &index, const Reader &reader)
    : m_index(index), m_processor(*index.recipes.builtin(reader.processor)),
      m_target(index.target(*index.findPackage(packageOf(reader.source)), reader.platform)),
      m_order{.processor = reader.processor,
              .settings = reader.settings,
              .projectRoot = index.project->root,
              .sourcePath = withinPackage(reader.source)},
      m_files(m_order, [this](const Query &query) { return answer(query); })
{
    m_order.sourceFile = toQString(index.fileOf(m_target.package, m_order.sourcePath.toStdString()));
}

QJsonValue Reading::answer(const Query &query) const
{
    if (query.kind != Query::Kind::File)
        return answerFromIndex(m_index, m_target, query);
    if (toQString(query.argument) == m_draft.first)
        return m_draft.second;
    const std::string file = m_index.fileOf(m_target.package, query.argument);
    const bool isAllowed = bool(checkInput(m_index, m_target.package, m_order.processor, query));
    return isAllowed && disk::status(file).kind == disk::Kind::File ? toQString(file) : QJsonValue();
}

QString Reading::fromPackage(const QString &path) const
{
    const QString &package = m_target.package.name;
    return packageOf(path) == package ? withinPackage(path) : relativePath(Project::sourceFolder(package), path);
}

Result<Names> Reading::findNames(const QString &holder, const QString &draft)
{
    const QString path = fromPackage(holder);
    KILN_TRY(checkInput(m_index, m_target.package, m_order.processor, {Query::Kind::File, path.toStdString()}));
    const QScopedValueRollback file(m_order.sourceFile);
    const QScopedValueRollback standIn(m_draft);
    if (!draft.isEmpty()) {
        m_draft = {path, draft};
        if (path == m_order.sourcePath)
            m_order.sourceFile = draft;
    }
    return m_processor.findNames(path, m_files);
}

/// From the holder's folder, or from one above it.
QStringList Reading::guessPath(const Name &name, const QString &holder)
{
    for (QString base = holder; !base.isEmpty();) {
        base = parentOf(base);
        if (const auto found = m_files.variant(fromPackage(joined(base, tidied(name.text.trimmed())))))
            return {*found};
    }
    return {};
}

QStringList Reading::follow(const Name &name, const QString &holder)
{
    if (name.form == Name::Form::Reference) {
        const auto found = findReferred(m_index, m_target, name.text, name.impliedType);
        return found ? QStringList{found->target->package.projectPath(found->resource->file->path)} : QStringList();
    }
    QStringList paths =
        name.role == Name::Role::Mentions
            ? guessPath(name, holder)
            : m_processor.follow(name, name.setting.isEmpty() ? fromPackage(holder) : m_order.sourcePath, m_files);
    for (QString &path : paths)
        path = Project::sourcePath(m_target.package.name, path);
    return paths;
}

QMap<QString, QString> Reading::partNames(const Names &names)
{
    QMap<QString, QString> parts;
    for (const auto &[path, name] : m_processor.partNames(names, m_files).asKeyValueRange())
        parts.insert(Project::sourcePath(m_target.package.name, path), name);
    return parts;
}

} // namespace kiln::editing
