#include "core/processors/builtins.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

const QByteArray secret = "DEPLOY_KEY=made-up-value-1234567890\n";

/// Three points, whose 36 bytes come from `uri`.
QByteArray pointsFrom(const QByteArray &uri)
{
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"mode": 0, "attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                       "min": [0, 0, 0], "max": [1, 1, 1]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri": ")"
           + uri + "\"}]}";
}

QByteArray shaderIncluding(const QByteArray &path)
{
    return "#version 450\n#include \"" + path + "\"\nlayout(location = 0) out vec4 c;\nvoid main() { c = tint; }\n";
}

QStringList shippedNames(const TestProject &project)
{
    QStringList names;
    for (const QJsonValue entry : project.manifest())
        names += entry["name"].toString();
    return names;
}

void writeSparse(const TestProject &project, const QString &source, qint64 size)
{
    project.write(source, {});
    QVERIFY(QFile::resize(project.sourceFile(source), size));
}

} // namespace

class BoundsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSourceCannotNameAPrivateFile_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("hidden") << "a.gltf" << pointsFrom("../../.env") << "is hidden";
        QTest::newRow("escaped") << "a.gltf" << pointsFrom("..%2F..%2F%2Eenv") << "is hidden";
        QTest::newRow("in a hidden folder") << "a.gltf" << pointsFrom("../../.git/config") << "is hidden";
        QTest::newRow("hidden in the package") << "a.gltf" << pointsFrom(".notes") << "is hidden";
        QTest::newRow("through a link") << "a.gltf" << pointsFrom("../../plain.bin") << "a link to something hidden";
        QTest::newRow("outside") << "a.frag" << shaderIncluding("../../../key.h") << "outside the project";
    }

    void aSourceCannotNameAPrivateFile()
    {
        QFETCH(QString, source);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const TestProject project;
        for (const char *file : {".env", ".git/config", "packages/Core.source/.notes", "../key.h"})
            project.writeProjectFile(file, secret);
        QVERIFY(QFile::link(".env", project.path("plain.bin")));
        project.write(source, text);

        const BuildRun run = project.build();

        QCOMPARE(run.failed, 1);
        KILN_VERIFY_CONTAINS(run.messages, cause);
        QVERIFY(!run.messages.contains("made-up"));
        QCOMPARE(shippedNames(project), QStringList());
    }

    void theProjectAndItsLinkedPackagesMayBeNamed()
    {
        const TestProject project({}, ".hidden/game");
        project.writeProjectFile("engine/tint.h", "const vec4 tint = vec4(1);\n");
        project.writeProjectFile("../library/tint.h", "const vec4 tint = vec4(0);\n");
        QVERIFY(QFile::link("../../library", project.path("packages/Library.source")));
        project.write("a.frag", shaderIncluding("../../engine/tint.h"));
        project.write("b.frag", shaderIncluding("../Library.source/tint.h"));

        KILN_BUILD(project);

        QCOMPARE(shippedNames(project), QStringList({"a", "b"}));
    }

    void aLinkDoesNotShipAPrivateFile()
    {
        const TestProject project;
        for (const char *file : {".env", ".git/config.txt", "../key", "../shared.txt"})
            project.writeProjectFile(file, secret);
        project.write("plain.txt", "plain");
        for (const auto &[target, link] :
             {std::pair(".env", "env.txt"), {".git", "git"}, {"../key", "key.txt"}, {"../shared.txt", "shared.txt"}})
            QVERIFY(QFile::link(project.path(target), project.sourceFile(link)));

        const BuildRun run = project.build();

        QCOMPARE(shippedNames(project), QStringList({"plain", "shared"}));
        KILN_VERIFY_CONTAINS(run.messages, "env.txt: warning: This link leads to something hidden");
        KILN_VERIFY_CONTAINS(run.messages, "key.txt: warning: This link leads out of the project");
    }

    void conflictCopiesAndModulesAreLitter()
    {
        const TestProject project;
        for (const char *source :
             {"a.txt", "a_BACKUP_4711.txt", "a_BASE_4711.txt", "a_LOCAL_4711.txt", "a_REMOTE_4711.txt", "a.txt.orig",
              "a (Ann's conflicted copy 2024-05-01).txt", "a (conflicted copy 2024-05-01 101500).txt",
              "a.sync-conflict-20240501-101500-ABCDEFG.txt", "art (Ann's conflicted copy 2024-05-01)/b.txt",
              "node_modules/left-pad/package.json", "game.tiled-session",
              "w/backups/a22d35f0-7820-11ed-b6fd-213e885f30da_2024-05-01_10-15-00/w.ldtk", "rock.txt",
              "rock_BASE_2048.txt", "war (conflict).txt"})
            project.write(source, "text");

        QCOMPARE(project.build().messages, "");

        QCOMPARE(shippedNames(project), QStringList({"a", "rock", "rock_BASE_2048", "war (conflict)"}));
    }

    /// Reading or hashing any of these would take hours.
    void anOversizedSourceIsRefusedFromItsSize()
    {
        const TestProject project;
        int count = 0;
        for (const ProcessorInfo &info : builtinInfos()) {
            if (!info.keepsFiles)
                writeSparse(project, u"huge%1.%2"_s.arg(++count).arg(info.extensions.first()), 1'000'000'000'000);
        }
        project.write("small.txt", "text");

        const BuildRun run = project.build();

        QCOMPARE(run.ran, 1);
        QCOMPARE(run.messages.count("error: It is larger than the"), count);
        QCOMPARE(project.state("huge1"), "failed");
        QVERIFY(!project.publish().succeeded());
        QCOMPARE(project.kiln({"refs", "small.txt"}).exitCode, 0);
    }

    void soIsAnOversizedFileThatASourceNames()
    {
        const TestProject project;
        writeSparse(project, "tint.h", 1'000'000'000'000);
        project.write("a.frag", shaderIncluding("tint.h"));

        KILN_VERIFY_CONTAINS(project.build().messages, "tint.h: error: It is larger than the 4.0 MB");

        project.write("tint.h", "const vec4 tint = vec4(1);\n");
        KILN_BUILD(project);
    }

    void everyOneOfManyMissingReferencesIsNamed()
    {
        const TestProject project;
        QByteArray group = "<group><entity name='root' type='prop'/>";
        for (int index = 0; index < 50; ++index)
            group += u"<entity name='e%1' parent='root' type='prop' render-object='gone%1'/>\n"_s.arg(index).toUtf8();
        project.write("a.entities", group + "</group>");

        QCOMPARE(project.build().messages.count("but there is no such model. Add it"), 50);
    }
};

QTEST_GUILESS_MAIN(BoundsTest)
#include "bounds_test.moc"
