#include "core/sources/uses/namings.h"

#include "core/base/text.h"
#include "core/build/scan/input_rules.h"
#include "core/project/settings_stack.h"
#include "core/sources/uses/quotations.h"

namespace kiln::editing {
namespace {

using ReaderPtr = std::shared_ptr<const Reader>;

/// The texts in the value that stands at a place in a JSON document.
void gatherTexts(const JsonNode &node, Position place, bool isWithinValue, const Name &model, Names &names)
{
    isWithinValue |= node.position == place || node.keyPosition == place;
    if (isWithinValue && node.isString())
        names.append(nameInJson(node, model));
    for (const JsonNode &child : node.children)
        gatherTexts(child, place, isWithinValue, model, names);
}

class NamingsReader
{
public:
    explicit NamingsReader(const Catalog &catalog) : m_catalog(catalog), m_project(catalog.project) {}

    Namings read()
    {
        for (const auto pass : {&NamingsReader::readSource, &NamingsReader::readLeftover}) {
            for (const SourcePackage &package : m_catalog.index.packages) {
                for (const SourceFile &file : package.files)
                    (this->*pass)(package, file);
            }
        }
        return std::move(m_namings);
    }

private:
    using Held = std::vector<Naming *>;

    /// A file that is copied, or that a script builds, is still in the format that its extension says.
    void readSource(const SourcePackage &package, const SourceFile &file)
    {
        const QString path = package.projectPath(file.path);
        if (const ProcessorInfo *builder = m_catalog.builtinFor(path)) {
            readAs(*builder, package, file);
            if (!builder->keepsFiles || !m_held[path].empty())
                return;
            m_held.remove(path);
        }
        if (const ProcessorInfo &usual = processorForExtension(m_project.processors, extensionOf(path));
            !usual.keepsFiles) {
            readAs(usual, package, file);
            m_namings.unreadable.removeOne(path);
        }
    }

    /// One that no source includes may be included tomorrow, and one in an unknown format may quote names.
    void readLeftover(const SourcePackage &package, const SourceFile &file)
    {
        const QString path = package.projectPath(file.path);
        if (m_held.contains(path))
            return;
        const auto includer = std::ranges::find_if(m_project.processors, [&](const ProcessorInfo &info) {
            return info.includedExtensions.contains(extensionOf(path), Qt::CaseInsensitive);
        });
        if (includer != m_project.processors.end())
            return readAs(*includer, package, file);
        m_held[path] = group(path, findQuotations(toQString(package.diskPath(file)), file.size));
        for (Naming *naming : m_held[path])
            naming->isQuotation = true;
        readAs(processorForExtension(m_project.processors, {}), package, file);
    }

    void readAs(const ProcessorInfo &info, const SourcePackage &package, const SourceFile &file)
    {
        if (const qint64 limit = sizeLimitOf(info, package.extensions[file.extension]); limit > 0 && file.size > limit)
            return;
        const Processor *processor = m_catalog.index.recipes.builtin(info.name);
        const QString source = package.projectPath(file.path);
        const Names settingNames = processor->namesInSettings();
        for (int platform = 0; platform < m_project.platforms.count(); ++platform) {
            if (const auto known = m_held.constFind(source);
                known != m_held.cend() && known->empty() && settingNames.isEmpty())
                return;
            if (!file.serves(platform))
                continue;
            const auto reader = std::make_shared<const Reader>(
                Reader{info.name, source, platform, settingsOf(info, package, file, platform)});
            Reading reading(m_catalog.index, *reader);
            QSet<QString> visited;
            readHolder(source, reader, reading, visited);
            if (const auto stack =
                    settingNames.isEmpty() ? makeError({}) : package.settingsOf(file, platform, info, m_project)) {
                for (const Name &model : settingNames)
                    followAll(heldBySetting(stack->winner(model.setting), model), reader, reading, visited);
            }
        }
    }

    [[nodiscard]] QJsonObject settingsOf(const ProcessorInfo &info, const SourcePackage &package,
                                         const SourceFile &file, int platform) const
    {
        const Resource *resource = m_catalog.index.target(package, platform).findFile(file);
        if (resource && resource->recipe && resource->entry->processor == info.name)
            return resource->recipe->settings;
        const auto stack = package.settingsOf(file, platform, info, m_project);
        const auto values = stack ? stack->values() : stack.error();
        return values ? *values : info.defaults();
    }

    void readHolder(const QString &holder, const ReaderPtr &reader, Reading &reading, QSet<QString> &visited)
    {
        if (visited.contains(holder))
            return;
        visited.insert(holder);
        if (!m_held.contains(holder)) {
            const auto names = reading.findNames(holder);
            if (!names)
                m_namings.unreadable.append(holder);
            m_held.insert(holder, group(holder, names ? *names : Names()));
        }
        followAll(m_held.value(holder), reader, reading, visited);
    }

    Held heldBySetting(const SettingsStack::Level &level, const Name &model)
    {
        const QString &holder = level.layer.file;
        if (holder.isEmpty() || holder.startsWith(u':'))
            return {};
        const Position place = level.positions.value(model.setting);
        const auto [known, isNew] = m_heldBySettings.try_emplace({holder, place.line, place.column});
        if (isNew) {
            Names names;
            if (const auto root = readConfigFile(m_project.root, holder); root && *root)
                gatherTexts(**root, place, false, model, names);
            known->second = group(holder, names);
        }
        return known->second;
    }

    Held group(const QString &holder, const Names &names)
    {
        Held held;
        std::map<std::tuple<QString, int, Name::Role, Name::Syntax, QString>, Naming *> known;
        for (const Name &name : names) {
            if (name.role == Name::Role::Mentions && !hasNamesake(name.text))
                continue;
            Naming *&naming = known[{name.text, name.variety, name.role, name.syntax, name.impliedType}];
            if (!naming)
                held.push_back(naming = &m_namings.all.emplace_back(Naming{holder, name}));
            naming->positions.append(name.position);
        }
        return held;
    }

    /// Spares most guesses their look at the disk.
    [[nodiscard]] bool hasNamesake(const QString &text) const
    {
        const std::string name = nameOf(lastPartOf(tidied(text.trimmed())).section(u':', -1)).toStdString();
        return std::ranges::any_of(m_catalog.index.packages,
                                   [&](const SourcePackage &package) { return !package.withBaseName(name).empty(); });
    }

    void followAll(const Held &held, const ReaderPtr &reader, Reading &reading, QSet<QString> &visited)
    {
        for (Naming *naming : held) {
            Name &name = naming->name;
            if (name.role == Name::Role::Mentions && naming->meanings.empty()) {
                name.form = Name::Form::Reference;
                if (reading.follow(name, naming->holder).isEmpty())
                    name.form = Name::Form::Path;
            }
            const QStringList files = reading.follow(name, naming->holder);
            if (!files.isEmpty())
                naming->meanings.push_back({reader, files});
            for (const QString &file : name.role == Name::Role::Includes ? files : QStringList())
                readHolder(file, reader, reading, visited);
        }
    }

    const Catalog &m_catalog;
    const Project &m_project;
    Namings m_namings;
    QHash<QString, Held> m_held;
    std::map<std::tuple<QString, int, int>, Held> m_heldBySettings;
};

} // namespace

QStringList Naming::files() const
{
    QStringList all;
    for (const Meaning &meaning : meanings)
        all += meaning.files;
    all.removeDuplicates();
    return all;
}

Namings Namings::read(const Catalog &catalog)
{
    return NamingsReader(catalog).read();
}

} // namespace kiln::editing
