#include "core/release/publish/history.h"

#include "core/base/files.h"
#include "core/base/json_reader.h"
#include "core/release/publish/channel_ledger.h"
#include "core/release/publish/download_files.h"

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

History::Packages readPackages(const QJsonValue &record)
{
    History::Packages packages;
    const QJsonObject platforms = record["packages"].toObject();
    for (const QString &platform : platforms.keys()) {
        for (const auto &entry : platforms[platform].toArray())
            packages[platform][entry.toObject().value("name").toString()] = entry.toObject();
    }
    return packages;
}

QJsonObject toJson(const History::Packages &packages)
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
    return platforms;
}

QString earlierKey(int number)
{
    return u'v' + QString::number(number);
}

} // namespace

Result<void> History::checkNotes(const QString &notes)
{
    if (notes.size() > maxNotesLength)
        return makeError(Tr::tr("Notes can have at most %L1 characters. Shorten them.").arg(maxNotesLength));
    return {};
}

QMap<QString, qint64> History::Version::files() const
{
    QMap<QString, qint64> files;
    for (const auto &[platform, entries] : packages) {
        for (const auto &[name, entry] : entries) {
            const QString file = entry["file"].toString();
            files.insert(file, entry["size"].toInteger(-1));
            for (const QString &compression : {u"zstd"_s, u"gzip"_s}) {
                if (const QJsonValue size = entry["encodings"][compression]; size.isDouble())
                    files.insert(compressedName(file, compression), size.toInteger());
            }
            for (const QJsonValue patch : entry["patches"].toArray())
                files.insert(patch["file"].toString(), patch["size"].toInteger(-1));
        }
    }
    return files;
}

Result<History> History::parse(const QByteArray &bytes)
{
    const auto root = parseJson(bytes);
    if (!root)
        return makeError(Tr::tr("The list of versions cannot be read.") + u' ' + root.error().message, {},
                         root.error().position);
    History history;
    history.m_versions = root->toValue().toObject();
    if (!isVersionRecord(history.m_versions.value("latest")))
        return makeError(Tr::tr("The list of versions has no sound \"latest\" entry."));
    return history;
}

Result<History> History::load(const QString &file)
{
    if (disk::status(file.toStdString()).kind == disk::Kind::Missing)
        return History();
    const auto bytes = readFile(file, maxJsonBytes);
    auto history = bytes ? parse(*bytes)
                         : makeError(Tr::tr("The list of versions cannot be read.") + u' ' + bytes.error().message);
    if (history)
        return history;
    return makeError(
        history.error().message + u' '
            + Tr::tr(
                "Nothing was changed. Restore this file from a backup, or move it away to start again at version 1."),
        file, history.error().position);
}

int History::latestVersion() const
{
    return m_versions["latest"]["version"].toInt();
}

History::Packages History::latestPackages() const
{
    return readPackages(m_versions["latest"]);
}

QString History::keyOf(int number) const
{
    return number == latestVersion() ? u"latest"_s : earlierKey(number);
}

QList<int> History::numbers() const
{
    QList<int> numbers;
    for (auto record = m_versions.begin(); record != m_versions.end(); ++record) {
        const int number = record->toObject().value("version").toInt();
        if (record.key() == keyOf(number) && isVersionRecord(*record))
            numbers.append(number);
    }
    std::ranges::sort(numbers, std::greater());
    return numbers;
}

Result<History::Version> History::version(int number) const
{
    const QJsonValue record = m_versions[keyOf(number)];
    if (!isVersionRecord(record)) {
        const QList<int> known = numbers();
        return makeError(known.isEmpty() ? Tr::tr("Nothing has been published to this channel.")
                                         : Tr::tr("There is no version %1. The oldest is %2, and the newest %3.")
                                               .arg(number)
                                               .arg(known.last())
                                               .arg(known.first()));
    }
    return Version{.number = number,
                   .time = QDateTime::fromString(record["builtOn"].toString(), Qt::ISODateWithMs),
                   .notes = record["notes"].toString(),
                   .copiedChannel = record["copyOf"]["channel"].toString(),
                   .copiedVersion = record["copyOf"]["version"].toInt(),
                   .packages = readPackages(record)};
}

QSet<QString> History::mentions() const
{
    QSet<QString> texts;
    for (QList<QJsonValue> pending{m_versions}; !pending.isEmpty();) {
        const QJsonValue value = pending.takeLast();
        if (value.isString())
            texts.insert(value.toString());
        for (const auto &item : value.toArray())
            pending.append(item);
        for (const auto &member : value.toObject())
            pending.append(member);
    }
    return texts;
}

void History::addVersion(const Version &version)
{
    // Not the latest's number: a hand may have made an earlier version the latest.
    QJsonObject record{{"version", numbers().value(0) + 1},
                       {"builtOn", version.time.toUTC().toString(Qt::ISODateWithMs)},
                       {"packages", toJson(version.packages)}};
    if (!version.notes.isEmpty())
        record.insert("notes", version.notes);
    if (version.copiedVersion > 0)
        record.insert("copyOf", QJsonObject{{"channel", version.copiedChannel}, {"version", version.copiedVersion}});
    if (const int previous = latestVersion(); previous > 0)
        m_versions.insert(earlierKey(previous), m_versions.value("latest"));
    m_versions.insert("latest", record);
}

void History::setMember(int number, const QString &name, const QJsonValue &value)
{
    QJsonObject record = m_versions.value(keyOf(number)).toObject();
    record.insert(name, value);
    m_versions.insert(keyOf(number), record);
}

void History::replaceLatestPackages(const Packages &packages)
{
    setMember(latestVersion(), "packages", toJson(packages));
}

Result<void> History::setNotes(int number, const QString &notes)
{
    KILN_TRY(version(number));
    setMember(number, "notes", notes.isEmpty() ? QJsonValue(QJsonValue::Undefined) : notes);
    return {};
}

void History::removeVersion(int number)
{
    m_versions.remove(earlierKey(number));
}

Result<void> History::save(const QString &file) const
{
    const QByteArray text = toBytes();
    if (text.size() > maxJsonBytes)
        return makeError(Tr::tr("The list of versions would pass its limit of %1 MiB. Shorten it with \"kiln prune\".")
                             .arg(maxJsonBytes >> 20),
                         file);
    // Without the ledger, as on a full disk, files are only kept that could have been pruned.
    ChannelLedger ledger(file);
    const QSet<QString> named = mentions();
    if (const auto former = load(file)) {
        for (const QString &dropped : former->mentions() - named)
            (void)ledger.enter(dropped);
    }
    KILN_TRY(writeFile(file, text, AtomicFile::Durability::Synced));
    (void)ledger.tidy(named);
    return {};
}

QByteArray History::toBytes() const
{
    return m_versions.isEmpty() ? QByteArray() : QJsonDocument(m_versions).toJson();
}

bool isNamed(const QSet<QString> &mentions, const QString &file)
{
    return mentions.contains(file) || mentions.contains(file.section(u'.', 0, 1));
}

} // namespace kiln
