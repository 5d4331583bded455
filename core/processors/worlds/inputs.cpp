#include "core/processors/worlds/inputs.h"

#include "core/base/text.h"
#include "core/formats/world/fgd_parser.h"
#include "core/formats/world/schema_parser.h"

namespace kiln::worlds {
namespace {

constexpr qsizetype maxDefinitionFiles = 256;

/// Gathers the types of a file and of those that it includes, each file once.
class TypeLoader
{
public:
    explicit TypeLoader(FileView &context) : m_context(context) {}

    [[nodiscard]] const QList<EntityType> &types() const { return m_types; }

    Result<void> load(const QString &path)
    {
        if (m_loaded.contains(path))
            return {};
        m_loaded.append(path);
        const auto bytes = m_context.read(path);
        KILN_TRY(bytes);
        const auto own = isFgd(path) ? loadFgd(path, *bytes) : parseSchema(*bytes);
        if (!own)
            return own.error().inFile(path);
        for (const EntityType &type : *own)
            m_types.emplace_back(type).file = path;
        return {};
    }

private:
    Result<QList<EntityType>> loadFgd(const QString &path, const QByteArray &bytes)
    {
        const auto file = parseFgd(bytes);
        KILN_TRY(file);
        if (file->encodingWarning)
            m_context.report(file->encodingWarning->inFile(path));
        for (const auto &[name, position] : file->includes) {
            const auto included = m_context.variant(FileView::resolve(path, name));
            if (!included)
                return makeError(Tr::tr("The included file \"%1\" does not exist.").arg(name), path, position);
            if (m_loaded.size() >= maxDefinitionFiles)
                return makeError(Tr::tr("Definitions span more than %1 files.").arg(maxDefinitionFiles), path,
                                 position);
            KILN_TRY(load(*included));
        }
        return file->types;
    }

    FileView &m_context;
    QStringList m_loaded;
    QList<EntityType> m_types;
};

} // namespace

bool isFgd(const QString &path)
{
    return path.endsWith(u".fgd", Qt::CaseInsensitive);
}

std::optional<QString> findFromSource(FileView &context, const QString &typed)
{
    QString from = context.sourcePath();
    while (true) {
        if (auto found = context.variant(FileView::resolve(from, typed)))
            return found;
        if (!from.contains(u'/'))
            return context.variant(FileView::resolve(u"../../"_s, typed));
        from.truncate(from.lastIndexOf(u'/'));
    }
}

Result<std::optional<Definitions>> loadDefinitions(FileView &context)
{
    const QString typed = context.settings()[u"definitions"].toString();
    if (typed.isEmpty())
        return std::nullopt;
    const auto path = findFromSource(context, typed);
    if (!path) {
        return makeError(Tr::tr("The setting definitions names \"%1\", which is not in this file's folder, in one "
                                "above it, or in the project's. Add the file, or mend the setting.")
                             .arg(typed));
    }
    TypeLoader loader(context);
    KILN_TRY(loader.load(*path));
    auto definitions = Definitions::link(loader.types());
    KILN_TRY(definitions);
    return std::move(*definitions);
}

void deliver(const SourceReport &report, ProcessContext &context)
{
    for (const Diagnostic &diagnostic : report.diagnostics())
        context.report(diagnostic);
    for (const Reference &reference : report.references())
        context.refer(reference);
}

} // namespace kiln::worlds
