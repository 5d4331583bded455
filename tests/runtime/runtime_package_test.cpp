#include "core/base/files.h"
#include "tests/runtime/support/expectations.h"
#include "tests/runtime/support/test_package.h"
#include "tests/support/test_project.h"

#include <kiln/json.h>
#include <kiln/package_stack.h>
#include <kiln/sha256.h>

using namespace kiln::runtime;
using namespace kiln::test;
using namespace Qt::StringLiterals;

namespace {

Bytes bytesOf(const QByteArray &bytes)
{
    return std::as_bytes(std::span(bytes));
}

std::string textOf(const Resource *resource)
{
    return resource ? std::string(asText(*resource->read())) : "(none)";
}

QByteArray manifestNaming(const QByteArray &file)
{
    return QByteArray(R"({"resources":[{"name":"a","type":"t","data":["FILE"]}]})").replace("FILE", file);
}

} // namespace

class RuntimePackageTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string save(const QString &name, const QByteArray &bytes)
    {
        [&] { QVERIFY(kiln::writeFile(m_folder.filePath(name), bytes)); }();
        return m_folder.filePath(name).toStdString();
    }

    std::string saveFolder(const QString &name, const PackageFiles &files)
    {
        for (const auto &[file, bytes] : files)
            save(name + '/' + file, bytes);
        return m_folder.filePath(name).toStdString();
    }

private Q_SLOTS:
    void findsByNameTagAndTypeWithoutCopying()
    {
        const QByteArray archive = archiveOf(packageFiles({{"greeting", "hello", {"en"}},
                                                           {"greeting", "bonjour", {"fr"}},
                                                           {"greeting", "sound", {"fr"}, "sound"},
                                                           {"héllo/ゲーム", ""}}));
        const auto package = Package::view(bytesOf(archive));
        KILN_VERIFY_OK(package);

        QCOMPARE(textOf(package->find("greeting")), "hello");
        QCOMPARE(textOf(package->find("greeting", "fr")), "bonjour");
        QCOMPARE(textOf(package->find("greeting", "fr", "sound")), "sound");
        QCOMPARE(textOf(package->find("greeting", "de")), "(none)");
        QCOMPARE(textOf(package->find("héllo/ゲーム")), "");
        QCOMPARE(package->findAll("greeting").size(), 3u);
        QCOMPARE(package->find("greeting")->read()->data(), bytesOf(archive).data() + archive.indexOf("hello"));
        KILN_VERIFY_CONTAINS(errorOf(package->find("greeting")->read(".png")), "no file that ends in \".png\"");
    }

    void findsTheReferencesThatOutputsHold()
    {
        const QByteArray core = archiveOf(packageFiles({{"art/floor", "step", {}, "sound"},
                                                        {"art/floor", "plain", {}, "texture"},
                                                        {"art/floor", "fine", {"hd"}, "texture"}}));
        const QByteArray mod = archiveOf(packageFiles({{"art/floor", "mod", {}, "texture"}}, "Mod"));
        PackageStack content;
        content.push(*Package::view(bytesOf(core)));
        content.push(*Package::view(bytesOf(mod)));

        QCOMPARE(textOf(content.find("art/floor.texture")), "mod");
        QCOMPARE(textOf(content.find("Core:art/floor.texture")), "plain");
        QCOMPARE(textOf(content.find("Core:art/floor.png")), "plain");
        QCOMPARE(textOf(content.find("art/floor.hd")), "fine");
        QCOMPARE(textOf(content.find("art/floor.HD.texture")), "fine");
        QCOMPARE(textOf(content.find(" art\\floor.WAV ")), "step");
        for (const char *missing :
             {"art/floor.model", "art/floor.texture.hd", "Mod:art/floor.sound", "Other:art/floor", ""})
            QCOMPARE(textOf(content.find(missing)), "(none)");
    }

    void readsWhatContentJsPublished()
    {
        KILN_REQUIRE_CORPUS();
        const QString project = corpusPath("../contentjs-project") + '/';
        const QJsonObject expected = QJsonDocument::fromJson(contents(project + "expected.json")).object();
        int filesCompared = 0;
        for (const QString &path : filesBelow(project + "published-by-contentjs", {"*.package"})) {
            const auto package = Package::open(path.toStdString());
            KILN_VERIFY_OK(package);
            KILN_VERIFY_OK(package->verify());
            for (const QJsonValue &entry :
                 expected[QString::fromStdString(package->name() + '.' + package->platform())].toArray()) {
                if (entry["name"] == "strings/greeting" && entry["tags"][0] == "en")
                    continue; // content.js loses this one.
                const Resource *resource = package->find(entry["name"].toString().toStdString());
                QVERIFY(resource);
                QCOMPARE(qsizetype(resource->tags.size()), entry["tags"].toArray().size());
                for (const QString &extension : entry["data"].toObject().keys()) {
                    QCOMPARE(Sha256::hexOf(*resource->read(extension.toStdString())),
                             entry["data"][extension].toString().toStdString());
                    ++filesCompared;
                }
            }
        }
        QCOMPARE_GT(filesCompared, 30);
    }

    void readsAndReloadsWhatKilnBuilds()
    {
        const TestProject project;
        project.write("héllo.fr.txt", "salut");
        project.write("same.txt", "same");
        QVERIFY(project.publish().succeeded());
        const auto published = Package::open(filesBelow(project.path("publish"), {"*.package"}).value(0).toStdString());
        KILN_VERIFY_OK(published);
        KILN_VERIFY_OK(published->verify());

        PackageStack stack;
        stack.push(*published);
        stack.push(*Package::open(project.path("packages/Core.generic.target").toStdString()));
        KILN_VERIFY_OK(stack.layers().back().verify());
        project.write("héllo.fr.txt", "bonjour");
        KILN_BUILD(project);

        QCOMPARE(stack.reload()->size(), 1u);
        QCOMPARE(textOf(stack.find("héllo", "fr")), "bonjour");
        QCOMPARE(textOf(published->find("héllo", "fr")), "salut");
    }

    void readsWhatGnuTarWrote()
    {
        saveFolder("loose", packageFiles({{"a", "first"}, {"b", "second"}}));
        const QString folder = m_folder.filePath("loose");
        QCOMPARE(runProgram("tar", QStringList{"cf", "../gnu.package"} + QDir(folder).entryList(QDir::Files), folder)
                     .exitCode,
                 0);

        const auto package = Package::open(m_folder.filePath("gnu.package").toStdString());
        KILN_VERIFY_OK(package);
        QCOMPARE(textOf(package->find("b")), "second");
    }

    void verifyingFindsOneChangedByte()
    {
        QByteArray archive = archiveOf(packageFiles({{"a", "precious"}}));
        const QString hashedName = kiln::Digest::of(archive).toString() + ".package";
        KILN_VERIFY_OK(Package::open(save(hashedName, archive))->verify());
        KILN_VERIFY_OK(Package::open(save("renamed.package", archive))->verify());

        archive.replace("precious", "previous");
        KILN_VERIFY_CONTAINS(errorOf(Package::open(save(hashedName, archive))->verify()), "the package is damaged");
        KILN_VERIFY_CONTAINS(errorOf(Package::open(save("renamed.package", archive))->verify()), ".bin is damaged");

        PackageFiles withoutIndex = packageFiles({{"a", "precious"}});
        withoutIndex.removeAt(1);
        KILN_VERIFY_CONTAINS(errorOf(Package::open(save("bare.package", archiveOf(withoutIndex)))->verify()),
                             "no SHA-256");
    }

    void sha256AgreesWithOpenSslAtEveryLengthAndSplit()
    {
        for (int size = 0; size < 200; ++size) {
            const QByteArray bytes = noise(size, size);
            Sha256 hash;
            hash.add(bytesOf(bytes).first(size / 3));
            hash.add(bytesOf(bytes).subspan(size / 3));
            QCOMPARE(hash.hex(), kiln::Digest::of(bytes).hex());
        }
    }

    void everyTruncationIsAnError()
    {
        const QByteArray archive = archiveOf(packageFiles({{"a", noise(700, 1)}, {"b", "x"}}));
        for (size_t size = 0; size < size_t(archive.size()); ++size)
            QVERIFY2(!Package::view(bytesOf(archive).first(size)), QByteArray::number(qint64(size)));
    }

    void malformedPackagesSayWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("archive");
        QTest::addColumn<QString>("message");
        const auto withManifest = [](const QByteArray &text) { return archiveOf({{"package.manifest", text}}); };
        QTest::newRow("empty file") << QByteArray() << "cut short";
        QTest::newRow("error page") << QByteArray("<html>").repeated(200) << "byte 0: not a tar header";
        QTest::newRow("no manifest") << archiveOf({{"a.bin", "x"}}) << "no package.manifest";
        QTest::newRow("bad JSON") << withManifest("{\"resources\":[}") << "malformed JSON at byte 14";
        QTest::newRow("deep JSON") << withManifest(QByteArray(100000, '[')) << "nested more than 128 deep";
        QTest::newRow("no list") << withManifest("{\"resources\":7}") << "no list of resources";
        QTest::newRow("no name") << withManifest("{\"resources\":[null]}") << "lacks its name";
        QTest::newRow("no file") << withManifest(manifestNaming("gone")) << "\"gone\", which is not in the package";
    }

    void malformedPackagesSayWhatIsWrong()
    {
        QFETCH(QByteArray, archive);
        QFETCH(QString, message);
        const QString error = errorOf(Package::open(save("bad.package", archive)));
        KILN_VERIFY_CONTAINS(error, "bad.package: ");
        KILN_VERIFY_CONTAINS(error, message);
    }

    void aFolderManifestCannotNameFilesOutsideIt()
    {
        for (const QByteArray file : {"../other.bin", "/other.bin", "a/../../other.bin", "C:other.bin"}) {
            const QByteArray manifest = manifestNaming(file);
            KILN_VERIFY_CONTAINS(errorOf(Package::open(saveFolder("escape", {{"package.manifest", manifest}}))),
                                 "not in the package");
        }
    }

    void jsonEscapesBecomeUtf8()
    {
        const auto json = Json::parse(R"( {"a": "\u00e9\u30b2\ud83d\ude00\ud800\n\/", "b": [-1.5e2, true, null]} )");
        KILN_VERIFY_OK(json);
        QCOMPARE(std::string((*json)["a"].toString()), "éゲ😀\xef\xbf\xbd\n/");
        QCOMPARE((*json)["b"].items()[0].toNumber(), -150.0);
        for (const char *bad : {"", "nan", "1e999", "[1,]", "\"\\u12", "\"\\", "{} x"})
            QVERIFY2(!Json::parse(bad), bad);
    }

    void laterLayersReplaceEarlierOnes()
    {
        const auto layer = [this](const QString &name, const QList<TestResource> &resources) {
            return *Package::open(save(name, archiveOf(packageFiles(resources, name, "ps3"))));
        };
        PackageStack stack;
        stack.push(layer("Core", {{"brick", "old", {"PS3"}}, {"sign", "plain"}, {"song", "chanson", {"fr"}}}));
        stack.push(layer("Mod", {{"brick", "new"}, {"sign", "panneau", {"fr"}}, {"song", "song"}}));

        QCOMPARE(textOf(stack.find("brick")), "new");
        QCOMPARE(stack.findAll("brick").size(), 1u);
        QCOMPARE(textOf(stack.find("sign")), "plain");
        QCOMPARE(textOf(stack.find("sign", "fr")), "panneau");
        QCOMPARE(textOf(stack.find("song")), "song");

        QVERIFY(stack.remove("Mod"));
        QCOMPARE(textOf(stack.find("brick")), "old");
    }

    void reloadingAFolderReportsWhatABuildChanged()
    {
        PackageStack stack;
        stack.push(
            *Package::open(saveFolder("target", packageFiles({{"edited", "v1"}, {"gone", "x"}, {"same", "y"}}))));
        const Package before = stack.layers().front();
        QCOMPARE(textOf(stack.find("edited")), "v1");
        QVERIFY(stack.reload()->empty());

        saveFolder("target", packageFiles({{"added", "z"}, {"edited", "v2"}, {"same", "y"}}));
        const auto changes = stack.reload();
        KILN_VERIFY_OK(changes);

        std::string summary;
        for (const Change &change : *changes)
            summary += (change.kind == Change::Kind::Changed ? '+' : '-') + change.name;
        QCOMPARE(summary, "+added+edited-gone");
        QCOMPARE(textOf(stack.find("edited")), "v2");
        QCOMPARE(textOf(before.find("edited")), "v1");

        save("target/package.manifest", "{");
        KILN_VERIFY_CONTAINS(errorOf(stack.reload()), "malformed JSON");
        QCOMPARE(textOf(stack.find("added")), "z");
    }
};

QTEST_GUILESS_MAIN(RuntimePackageTest)
#include "runtime_package_test.moc"
