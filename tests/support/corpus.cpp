#include "tests/support/corpus.h"

#include "core/base/files.h"

#include <QDirIterator>

namespace kiln::test {

QString corpusPath(const QString &relative)
{
    return QDir::cleanPath(qEnvironmentVariable("KILN_CORPUS", checkoutPath("../shared/corpus")) + '/' + relative);
}

bool hasCorpus()
{
    return QFileInfo::exists(corpusPath("SOURCES.md"));
}

QString checkoutPath(const QString &relative)
{
    return QDir::cleanPath(QStringLiteral(KILN_SOURCE_DIR "/") + relative);
}

QStringList filesBelow(const QString &folder, const QStringList &patterns)
{
    QStringList files;
    for (QDirIterator walk(folder, patterns, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); walk.hasNext();)
        files.append(walk.next());
    files.sort();
    return files;
}

QByteArray contents(const QString &file)
{
    const auto bytes = readFile(file);
    if (!bytes)
        QTest::qFail(qUtf8Printable(bytes.error().toString()), __FILE__, __LINE__);
    return bytes ? *bytes : QByteArray();
}

void copyTree(const QString &from, const QString &to)
{
    QVERIFY2(QFileInfo::exists(from), qUtf8Printable(from));
    for (const QString &file : QFileInfo(from).isDir() ? filesBelow(from) : QStringList{from})
        QVERIFY(writeFile(to + file.mid(from.size()), contents(file)));
}

} // namespace kiln::test
