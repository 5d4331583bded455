#include "core/release/export/export_list.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace kiln {
namespace {

constexpr int formatVersion = 1;

} // namespace

Result<ExportList> ExportList::load(const QString &file)
{
    if (!QFileInfo::exists(file))
        return ExportList();
    const auto bytes = readFile(file);
    KILN_TRY(bytes);
    const QJsonObject root = QJsonDocument::fromJson(*bytes).object();
    if (root["format"].toString() != u"kiln-export")
        return makeError(Tr::tr("This list of exported files is damaged. Delete it, and the files that were exported."),
                         file);
    if (root["version"].toInt() > formatVersion)
        return makeError(Tr::tr("A newer Kiln exported to this folder. Update Kiln, or choose another folder."), file);
    ExportList list;
    for (const QJsonArray entries = root["files"].toArray(); const auto &entry : entries) {
        const QJsonObject fields = entry.toObject();
        list.files[fields["path"].toString()] = {fields["sha256"].toString(), fields["stamp"].toString()};
    }
    return list;
}

Result<void> ExportList::save(const QString &file) const
{
    QJsonArray entries;
    for (const auto &[path, record] : files)
        entries.append(QJsonObject{{"path", path}, {"sha256", record.digest}, {"stamp", record.stamp}});
    const QJsonObject root{{"format", "kiln-export"}, {"version", formatVersion}, {"files", entries}};
    return writeFile(file, QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace kiln
