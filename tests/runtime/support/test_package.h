#pragma once

#include <QStringList>

namespace kiln::test {

/// A resource with one data file.
struct TestResource
{
    QString name;
    QByteArray data;
    QStringList tags = {};
    QString type = QStringLiteral("txt");
};

/// A package's files, by name, in the order in which Kiln publishes them.
using PackageFiles = QList<std::pair<QString, QByteArray>>;

[[nodiscard]] PackageFiles packageFiles(const QList<TestResource> &resources,
                                        const QString &name = QStringLiteral("Core"),
                                        const QString &platform = QStringLiteral("generic"));
[[nodiscard]] QByteArray archiveOf(const PackageFiles &files);
/// Bytes that do not compress, the same for each seed.
[[nodiscard]] QByteArray noise(qsizetype size, quint64 seed);

} // namespace kiln::test
