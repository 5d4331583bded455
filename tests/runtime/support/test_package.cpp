#include "tests/runtime/support/test_package.h"

#include "core/base/digest.h"
#include "core/base/tr.h"

#include <numeric>
#include <random>

namespace kiln::test {

namespace {

QByteArray compact(const QJsonObject &json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray tarHeader(const QByteArray &name, qsizetype size)
{
    QByteArray header(512, '\0');
    const auto put = [&](qsizetype offset, QByteArrayView field) { header.replace(offset, field.size(), field); };
    put(0, name);
    put(100, "0000644");
    put(124, QByteArray::number(size, 8).rightJustified(11, '0'));
    put(148, "        0");
    put(257, QByteArrayView("ustar\00000", 8));
    put(148, QByteArray::number(std::accumulate(header.begin(), header.end(), 0), 8).rightJustified(6, '0') + '\0');
    return header;
}

} // namespace

PackageFiles packageFiles(const QList<TestResource> &resources, const QString &name, const QString &platform)
{
    PackageFiles files;
    QJsonArray entries;
    QMap<QString, QVariant> digests;
    for (const TestResource &resource : resources) {
        const QString identity = resource.name + '.' + resource.tags.join('.') + '.' + resource.type;
        const QString file = u"%1.bin"_s.arg(fingerprint(identity.toUtf8()), 16, 16, QChar('0'));
        files.append({file, resource.data});
        entries.append(QJsonObject{{"name", resource.name},
                                   {"type", resource.type},
                                   {"tags", QJsonArray::fromStringList(resource.tags)},
                                   {"data", QJsonArray{file}}});
        digests[file] = QJsonObject{{"size", resource.data.size()}, {"sha256", Digest::of(resource.data).toString()}};
    }
    const QJsonObject index{{"format", "kiln-index"}, {"version", 1}, {"files", QJsonObject::fromVariantMap(digests)}};
    files.prepend({u"package.index"_s, compact(index)});
    files.prepend(
        {u"package.manifest"_s, compact({{"packageName", name}, {"platform", platform}, {"resources", entries}})});
    return files;
}

QByteArray archiveOf(const PackageFiles &files)
{
    QByteArray archive;
    for (const auto &[name, data] : files)
        archive.append(tarHeader(name.toLatin1(), data.size())).append(data).append(-data.size() & 511, '\0');
    return archive.append(1024, '\0');
}

QByteArray noise(qsizetype size, quint64 seed)
{
    std::vector<quint64> words(size_t(size) / 8 + 1);
    std::ranges::generate(words, std::mt19937_64(seed));
    return {reinterpret_cast<const char *>(words.data()), size};
}

} // namespace kiln::test
