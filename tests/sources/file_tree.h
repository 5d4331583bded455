#pragma once

#include "core/base/files.h"
#include "tests/support/test_project.h"

#include <QDirIterator>

namespace kiln::test {

/// Every source, folder and configuration file of a project, with its bytes.
inline QMap<QString, QByteArray> fileTree(const TestProject &project)
{
    QMap<QString, QByteArray> tree;
    QDirIterator walk(project.root(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (walk.hasNext()) {
        const QFileInfo entry = walk.nextFileInfo();
        const QString path = entry.filePath().mid(project.root().size() + 1);
        if (!path.startsWith("database") && !path.contains(".target"))
            tree.insert(path, entry.isDir() ? "folder" : contents(entry.filePath()));
    }
    return tree;
}

inline void writePicture(const TestProject &project, const QString &source, Qt::GlobalColor colour = Qt::red)
{
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(colour);
    QVERIFY(makeFolder(QFileInfo(project.sourceFile(source)).path()));
    QVERIFY(image.save(project.sourceFile(source)));
}

/// A map of one cube with this texture on every face.
inline QByteArray cubeMap(const QByteArray &texture)
{
    QByteArray text = "{\n\"classname\" \"worldspawn\"\n{\n";
    for (const char *plane :
         {"( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) ", "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) ", "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) ",
          "( 8 8 8 ) ( 8 9 8 ) ( 9 8 8 ) ", "( 8 8 8 ) ( 9 8 8 ) ( 8 8 9 ) ", "( 8 8 8 ) ( 8 8 9 ) ( 8 9 8 ) "})
        text += plane + texture + " 0 0 0 1 1\n";
    return text + "}\n}\n";
}

/// Keeps a test's deletions out of the user's trash. Gives the folder that they go to.
inline QString useOwnTrash()
{
    static const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    return data.filePath("Trash/files");
}

} // namespace kiln::test
