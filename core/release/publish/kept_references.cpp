#include "core/release/publish/kept_references.h"

#include "core/base/file_tree.h"
#include "core/base/text.h"

#include <kiln/package.h>

namespace kiln {
namespace {

using Packages = std::map<QString, runtime::Package>;

/// As `Package:name.type`.
QStringList missingUses(const runtime::Package &user, const Packages &packages)
{
    const std::string_view text = user.indexText();
    const QJsonObject index = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text))).object();
    QStringList missing;
    for (const QJsonValue reference : index["references"].toArray()) {
        for (const QJsonValue used : reference["uses"].toArray()) {
            const QString package = used["package"].toString(), name = used["name"].toString(),
                          type = used["type"].toString();
            const auto holder = packages.find(package);
            if (holder == packages.end() || !holder->second.find(name.toStdString(), {}, type.toStdString()))
                missing.append(package + u':' + name + u'.' + type);
        }
    }
    missing.removeDuplicates();
    return missing;
}

} // namespace

Diagnostics checkReferencesBetween(const std::map<QString, QString> &paths, const QString &platform)
{
    constexpr qsizetype mostNamed = 5;
    Packages packages;
    for (const auto &[name, path] : paths) {
        const auto package = runtime::Package::open(nativePath(path));
        // A checkout may hold a channel's manifest without its archives.
        if (!package)
            return {};
        packages.emplace(name, *package);
    }
    Diagnostics warnings;
    for (const auto &[name, package] : packages) {
        const QStringList missing = missingUses(package, packages);
        if (!missing.isEmpty())
            warnings.append(makeWarning(
                Tr::tr("In this version, %1 (%2) uses resources that are missing: %3. Include both packages.")
                    .arg(name, platform,
                         missing.mid(0, mostNamed).join(u", ") + (missing.size() > mostNamed ? ", …" : ""))));
    }
    return warnings;
}

} // namespace kiln
