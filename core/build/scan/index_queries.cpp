#include "core/build/scan/index_queries.h"

#include "core/base/text.h"
#include "core/project/settings_stack.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace kiln {

QRegularExpression globExpression(const QString &pattern)
{
    QString expression;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const QStringView rest = QStringView(pattern).sliced(i);
        if (rest.startsWith(u"**")) {
            expression += rest.startsWith(u"**/") ? u"(?:.*/)?" : u".*";
            i += rest.startsWith(u"**/") ? 2 : 1;
        } else if (rest[0] == u'*' || rest[0] == u'?') {
            expression += rest[0] == u'*' ? u"[^/]*" : u"[^/]";
        } else if (const qsizetype end = rest.indexOf(u']', 2); rest[0] == u'[' && end > 0) {
            expression += rest.first(end + 1).toString().replace("[!"_L1, "[^"_L1);
            i += end;
        } else {
            expression += rest[0].isSurrogate() ? QString(rest[0]) : QRegularExpression::escape(rest.first(1));
        }
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(expression),
                              QRegularExpression::CaseInsensitiveOption
                                  | QRegularExpression::DotMatchesEverythingOption);
}

namespace {

/// The files that may match a pattern which begins with `literal`. An atlas may list thousands of patterns.
std::vector<const SourceFile *> candidatesFor(const SourcePackage &package, std::string_view pattern,
                                              std::string_view literal)
{
    if (literal.size() == pattern.size())
        return package.withName(ResourceName(pattern).name);
    if (const std::string_view fileName = fileNameOf(pattern); fileName.find_first_of("*?[]") == fileName.npos)
        return package.withBaseName(ResourceName(fileName).name);
    const auto files = package.startingWith(literal);
    return {files.begin(), files.end()};
}

bool isIgnored(const TargetContents &target, const SourceFile &file)
{
    const Resource *resource = target.findFile(file);
    return resource && resource->obstacle && resource->obstacle->role == Role::Ignored;
}

class IndexQueries
{
public:
    IndexQueries(const SourceIndex &index, const TargetContents &target) : m_index(index), m_target(target) {}

    [[nodiscard]] QJsonValue variant(std::string_view path) const
    {
        const auto location = m_index.locate(m_target.package, path);
        if (const SourceFile *file = variantAt(location))
            return toQString(location.prefix + file->path);
        return disk::status(m_index.fileOf(m_target.package, path)).kind == disk::Kind::File ? toQString(path)
                                                                                             : QJsonValue();
    }

    [[nodiscard]] QJsonArray glob(std::string_view pattern) const
    {
        constexpr std::string_view anyPackage = "../*.source/";
        if (pattern.starts_with(anyPackage)) {
            QJsonArray paths;
            for (const SourcePackage &package : m_index.packages) {
                const std::string within(pattern.substr(anyPackage.size()));
                for (const QJsonValue path : glob("../" + package.name.toStdString() + ".source/" + within))
                    paths.append(path);
            }
            return paths;
        }

        const auto location = m_index.locate(m_target.package, pattern);
        if (!location.package)
            return globBesidePackages(pattern);
        const size_t wildcard = location.path.find_first_of("*?[");
        const std::string_view literal = std::string_view(location.path).substr(0, wildcard);
        const std::string_view folder = literal.substr(0, literal.rfind('/') + 1);
        const bool isLiteral = wildcard == std::string::npos;
        const QRegularExpression expression =
            isLiteral ? QRegularExpression() : globExpression(toQString(location.path));
        std::vector<const SourceFile *> matches = candidatesFor(*location.package, location.path, literal);
        // Most patterns end in an extension, which is far quicker to test than the expression.
        const size_t plainEnd = location.path.find_last_not_of("abcdefghijklmnopqrstuvwxyz0123456789.") + 1;
        const QLatin1StringView ending(QByteArrayView(location.path).sliced(qsizetype(plainEnd)));
        std::erase_if(matches, [&](const SourceFile *file) {
            return !file->path.starts_with(folder)
                   || !QLatin1StringView(QByteArrayView(file->path)).endsWith(ending, Qt::CaseInsensitive)
                   || !(isLiteral ? foldCase(file->path) == foldCase(literal)
                                  : expression.isValid() && toQString(file->path).contains(expression));
        });
        return QJsonArray::fromStringList(servingPaths(*location.package, location.prefix, matches));
    }

    [[nodiscard]] QJsonArray findByName(std::string_view name) const
    {
        QStringList paths = servingPaths(m_target.package, {}, m_target.package.withBaseName(name));
        for (const SourcePackage &other : m_index.packages) {
            if (&other != &m_target.package)
                paths += servingPaths(other, "../" + other.name.toStdString() + ".source/", other.withBaseName(name));
        }
        return QJsonArray::fromStringList(paths);
    }

    [[nodiscard]] QJsonValue resourceOf(std::string_view path) const
    {
        const auto location = m_index.locate(m_target.package, path);
        if (!location.package)
            return {};
        const Project &project = *m_index.project;
        const ResourceName asked(location.path);
        const TargetContents &owner = m_index.target(*location.package, m_target.platform);
        const Resource *resource = owner.findStem(
            resourceStem(asked.family(project.platforms), typeHash(resourceTypeOf(project, asked, m_target.platform))));
        if (!resource)
            return {};
        const ResourceName name(resource->file->path);
        const QString package = location.prefix.empty() ? QString() : location.package->name + ':';
        return QJsonArray{package + toQString(name.familyText(project.platforms)) + '.' + resource->entry->type,
                          toQString(name.name), resource->entry->type,
                          toQString(location.prefix + resource->file->path)};
    }

    [[nodiscard]] QJsonValue setting(const QString &argument) const
    {
        const auto location = m_index.locate(m_target.package, argument.section(u'\n', 0, -3).toStdString());
        const ProcessorInfo *processor = findProcessor(m_index.project->processors, argument.section(u'\n', -2, -2));
        if (!processor)
            return {};
        const SourceFile *file = variantAt(location);
        const SettingsStack bare(*m_index.project, *processor, nullptr, m_target.platform, {});
        const auto stack =
            file ? location.package->settingsOf(*file, m_target.platform, *processor, *m_index.project) : bare;
        // A broken settings file is reported with the file that it belongs to.
        const QJsonValue value = (stack ? *stack : bare).value(argument.section(u'\n', -1));
        return value.isUndefined() ? QJsonValue() : value;
    }

private:
    /// Editors keep their own project files in the project's folder.
    [[nodiscard]] QJsonArray globBesidePackages(std::string_view pattern) const
    {
        constexpr std::string_view root = "../../";
        if (!pattern.starts_with(root) || fileNameOf(pattern).size() != pattern.size() - root.size())
            return {};
        const QRegularExpression expression = globExpression(toQString(fileNameOf(pattern)));
        QStringList paths;
        (void)disk::listFolder(
            m_index.project->root.toStdString(),
            [&](std::string_view name) {
                return !isLitter(name, false) && expression.isValid() && toQString(name).contains(expression);
            },
            [&](std::string_view name, const disk::Status &status) {
                if (status.kind == disk::Kind::File)
                    paths.append(toQString(root) + toQString(name));
            });
        paths.sort();
        return QJsonArray::fromStringList(paths);
    }

    [[nodiscard]] const SourceFile *variantAt(const SourceIndex::Location &location) const
    {
        return location.package ? m_index.variantOf(*location.package, location.path, m_target.platform) : nullptr;
    }

    [[nodiscard]] QStringList servingPaths(const SourcePackage &package, const std::string &prefix,
                                           const std::vector<const SourceFile *> &files) const
    {
        QStringList paths;
        for (const SourceFile *file : files) {
            if (!file->serves(m_target.platform) || isIgnored(m_index.target(package, m_target.platform), *file))
                continue;
            // By its generic name, so that a variant gives way to a closer one.
            const ResourceName name(file->path);
            const std::string generic = name.familyText(m_index.project->platforms) + '.' + std::string(name.extension);
            const SourceFile *serving =
                m_index.variantOf(package, file->platforms ? generic : file->path, m_target.platform);
            paths.append(toQString(prefix + (serving ? serving : file)->path));
        }
        paths.sort();
        paths.removeDuplicates();
        return paths;
    }

    const SourceIndex &m_index;
    const TargetContents &m_target;
};

} // namespace

QJsonValue answerFromIndex(const SourceIndex &index, const TargetContents &target, const Query &query)
{
    const IndexQueries queries(index, target);
    switch (query.kind) {
    case Query::Kind::Variant:
        return queries.variant(query.argument);
    case Query::Kind::Glob:
        return queries.glob(query.argument);
    case Query::Kind::FindByName:
        return queries.findByName(query.argument);
    case Query::Kind::ResourceOf:
        return queries.resourceOf(query.argument);
    case Query::Kind::Setting:
        return queries.setting(toQString(query.argument));
    case Query::Kind::Platform:
        return target.name.second;
    case Query::Kind::Package:
        return target.name.first;
    default:
        return {};
    }
}

} // namespace kiln
