#include "core/publish/history.h"

#include "core/base/files.h"
#include "core/base/json_reader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {
namespace {

bool isVersionRecord(const QJsonValue &record)
{
    const QJsonObject platforms = record["packages"].toObject();
    const auto isEntry = [](const QJsonValue &entry) { return entry["name"].isString() && entry["file"].isString(); };
    const auto isList = [&](const QJsonValue &value) {
        const QJsonArray list = value.toArray();
        return value.isArray() && std::all_of(list.begin(), list.end(), isEntry);
    };
    return record["version"].toInt() >= 1 && record["packages"].isObject()
           && std::all_of(platforms.begin(), platforms.end(), isList);
}

} // namespace

Result<History> History::load(const QString &file)
{
    History history;
    if (disk::status(file.toStdString()).kind == disk::Kind::Missing)
        return history;
    const QString remedy =
        u' '
        + Tr::tr(
            "Nothing was published. Restore this file from a backup, or move it away to start again at version 1.");
    const auto bytes = readFile(file, maxJsonBytes);
    const auto root = bytes ? parseJson(*bytes) : bytes.error();
    if (!root)
        return makeError(Tr::tr("The list of versions cannot be read.") + u' ' + root.error().message + remedy, file,
                         root.error().position);
    history.m_versions = root->toValue().toObject();
    if (!isVersionRecord(history.m_versions.value("latest")))
        return makeError(Tr::tr("The list of versions has no sound \"latest\" entry.") + remedy, file);
    return history;
}

int History::latestVersion() const
{
    return m_versions["latest"]["version"].toInt();
}

History::Packages History::latestPackages() const
{
    Packages packages;
    const QJsonObject platforms = m_versions["latest"]["packages"].toObject();
    for (const QString &platform : platforms.keys()) {
        for (const auto &entry : platforms[platform].toArray())
            packages[platform][entry.toObject().value("name").toString()] = entry.toObject();
    }
    return packages;
}

void History::addVersion(const Packages &packages, const QDateTime &time)
{
    QJsonObject platforms;
    for (const auto &[platform, entries] : packages) {
        // The same order as content.js's for ordinary names, whatever the locale.
        QStringList names;
        for (const auto &[name, entry] : entries)
            names.append(name);
        std::ranges::stable_sort(names, {}, [](const QString &name) { return name.toCaseFolded(); });
        QJsonArray list;
        for (const QString &name : std::as_const(names))
            list.append(entries.at(name));
        platforms.insert(platform, list);
    }
    const int previous = latestVersion();
    if (previous > 0)
        m_versions.insert(u'v' + QString::number(previous), m_versions.value("latest"));
    m_versions.insert("latest", QJsonObject{{"version", previous + 1},
                                            {"builtOn", time.toUTC().toString(Qt::ISODateWithMs)},
                                            {"packages", platforms}});
}

Result<void> History::save(const QString &file) const
{
    return writeFile(file, QJsonDocument(m_versions).toJson(), AtomicFile::Durability::Synced);
}

} // namespace kiln
