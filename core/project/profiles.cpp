#include "core/project/profiles.h"

#include "core/base/text.h"
#include "core/project/settings_file.h"

#include <QDir>

namespace kiln {
namespace {

const QString builtinFolder = u":/profiles"_s;

QStringList profilesIn(const QString &folder)
{
    QStringList names =
        QDir(folder).entryList({u"*.kiln"_s}, QDir::Files | QDir::System | QDir::CaseSensitive, QDir::Name);
    for (QString &name : names)
        name.chop(qsizetype(SettingsFile::suffix.size()));
    return names;
}

QString fileOf(const QString &folder, const QString &name)
{
    return folder + u'/' + name + toQString(SettingsFile::suffix);
}

/// Whole words only, since "studios" is no phone. A word also ends where letter case or digits say so.
bool hasWord(const QString &name, const QStringList &words)
{
    const auto isEdge = [&](qsizetype at) {
        return at == 0 || at == name.size() || !name[at - 1].isLetter() || !name[at].isLetter()
               || (name[at - 1].isLower() && name[at].isUpper());
    };
    for (qsizetype at = 0; at < name.size(); ++at) {
        for (const QString &word : words) {
            if (QStringView(name).sliced(at).startsWith(word, Qt::CaseInsensitive) && isEdge(at)
                && isEdge(at + word.size()))
                return true;
        }
    }
    return false;
}

Result<SettingsFile> readBuiltin(const Project &project, const QString &path)
{
    QFile file(path);
    auto root = parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    KILN_TRY(root);
    // An engine may be made with only some of the processors.
    std::erase_if(root->children,
                  [&](const JsonNode &member) { return !findProcessor(project.processors, member.key); });
    return SettingsFile::read(project, *root);
}

Result<std::vector<Profile>> loadProfile(const Project &project, const QString &name)
{
    std::vector<Profile> layers;
    for (const bool isBuiltin : {true, false}) {
        const QStringList names = isBuiltin ? builtinProfiles() : profilesIn(project.absolute(profileFolder));
        const qsizetype index = names.indexOf(name, 0, Qt::CaseInsensitive);
        if (index < 0)
            continue;
        const QString path = fileOf(isBuiltin ? builtinFolder : profileFolder, names[index]);
        auto settings = isBuiltin ? readBuiltin(project, path) : SettingsFile::load(project, path);
        if (!settings)
            return settings.error().inFile(path);
        layers.push_back({path, std::make_shared<SettingsFile>(std::move(*settings))});
    }
    return layers;
}

} // namespace

QStringList builtinProfiles()
{
    return profilesIn(builtinFolder);
}

QString profileForPlatform(const QString &platform)
{
    // A phone's browser is a browser first.
    if (hasWord(platform, {"web", "webgl", "webgpu", "html5", "browser", "wasm"}))
        return u"web"_s;
    if (hasWord(platform, {"android", "ios", "iphone", "ipad", "ipados", "phone", "mobile", "quest"}))
        return u"mobile"_s;
    return u"desktop"_s;
}

Result<QString> findProfile(const QString &root, const QString &name)
{
    QStringList names = builtinProfiles() + profilesIn(root + u'/' + profileFolder);
    if (const qsizetype index = names.indexOf(name.trimmed(), 0, Qt::CaseInsensitive); index >= 0)
        return names[index];
    names.removeDuplicates();
    return makeError(Tr::tr("There is no profile \"%1\". Choose one of %2, or add %3.")
                         .arg(name, names.join(u", "), fileOf(profileFolder, name))
                     + didYouMean(name, names));
}

Result<void> loadProfiles(Project &project)
{
    std::map<QString, std::vector<Profile>> loaded;
    for (int platform = 0; platform < project.platforms.count(); ++platform) {
        const auto choice = project.platforms.profileChoice(platform).value_or(
            Platforms::ProfileChoice{{profileForPlatform(project.platforms.name(platform))}});
        std::vector<Profile> &profiles = project.profiles.emplace_back();
        for (const QString &typed : choice.names) {
            if (!loaded.contains(typed)) {
                const auto name = findProfile(project.root, typed);
                if (!name)
                    return makeError(name.error().message, u"platform.json"_s, choice.position);
                const auto layers = loadProfile(project, *name);
                KILN_TRY(layers);
                loaded[typed] = *layers;
            }
            std::ranges::copy(loaded[typed], std::back_inserter(profiles));
        }
    }
    return {};
}

} // namespace kiln
