#include "core/release/sizes/treemap.h"
#include "tests/sources/file_tree.h"
#include "tests/support/machine.h"

#include <random>

using namespace kiln;
using namespace kiln::sizes;
using namespace kiln::test;

class SizesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void packagesWeighWhatPublishWrites();
    void showsGrowthSinceAnyVersion();
    void comparesWithWhatContentJsPublished();
    void findsDuplicatesAndUnusedResources();
    void namesCopiesAndStopsShippingThem();
    void csvKeepsNamesAsText();
    void saysWhatIsWrong();
    void tilesShareOutTheirAreaInProportion();
    void aHugeFolderNeedsFewTiles();
};

namespace {

QJsonObject sizesOf(const TestProject &project, const QStringList &options = {})
{
    return project.kiln(QStringList{"sizes", "--json"} + options).json();
}

QJsonObject entryOf(const QJsonValue &list, const QString &name, const QString &platform = u"generic"_s)
{
    for (const auto &value : list.toArray()) {
        if (const QJsonObject entry = value.toObject(); entry["name"] == name && entry["platform"] == platform)
            return entry;
    }
    return {};
}

QString growthOf(const QJsonObject &report, const QString &name, const QString &platform = u"generic"_s)
{
    const QJsonObject entry = entryOf(report["resources"], name, platform);
    return entry["change"].toString() + ' ' + QString::number(entry["growth"].toInteger());
}

qint64 publishedSize(const TestProject &project, const QString &target)
{
    return QFileInfo(project.path("publish/game/dev/" + QFileInfo(latestPackages(project).at(target)).fileName()))
        .size();
}

double areaOf(const QRectF &rect)
{
    return rect.width() * rect.height();
}

} // namespace

void SizesTest::packagesWeighWhatPublishWrites()
{
    TestProject project{{"ps3"}};
    project.write("text/a.txt", QByteArray(513, 'a'));
    project.write("text/a.ps3.txt", QByteArray(9000, 'b'));
    project.write("empty.txt", "");
    QVERIFY(project.publish().succeeded());
    project.writeProjectFile("publish.json", R"({"name": "game", "budgets": {"Core": "1 MB", "Core.ps3": "10 kB"}})");

    const QJsonObject report = sizesOf(project);
    const QJsonObject generic = entryOf(report["packages"], "Core"), ps3 = entryOf(report["packages"], "Core", "ps3");
    QCOMPARE(generic["size"].toInteger(), publishedSize(project, "Core.generic"));
    QCOMPARE(ps3["size"].toInteger(), publishedSize(project, "Core.ps3"));
    QCOMPARE(ps3["dataSize"].toInteger(), 9000);
    QCOMPARE(ps3["growth"], QJsonValue(0));
    QCOMPARE(generic["budget"].toInteger(), 1'000'000);
    QCOMPARE(generic["overBudget"], QJsonValue(false));
    QCOMPARE(ps3["overBudget"], QJsonValue(true));

    const ProgramRun table = project.kiln({"sizes", "--platform", "ps3", "--by", "type", "--top", "1"});
    QCOMPARE(table.exitCode, 0);
    KILN_VERIFY_CONTAINS(table.output, "text/a.ps3 (txt)");
    KILN_VERIFY_CONTAINS(table.output, "and 1 more");
    KILN_VERIFY_CONTAINS(table.errors, "over its budget of 10.0 kB");
    QVERIFY(!table.output.contains("generic"));
}

void SizesTest::showsGrowthSinceAnyVersion()
{
    TestProject project{{"ps3"}};
    project.write("grows.txt", QByteArray(100, 'a'));
    project.write("goes.txt", QByteArray(70, 'b'));
    project.write("stays.txt", QByteArray(30, 'c'));
    project.writeProjectFile("packages/Old.source/x.txt", "12345");
    QVERIFY(project.publish().succeeded());
    const qint64 oldSize = publishedSize(project, "Old.generic");
    project.write("grows.txt", QByteArray(300, 'a'));
    project.remove("goes.txt");
    QVERIFY(QDir(project.path("packages/Old.source")).removeRecursively());
    QVERIFY(project.publish().succeeded());
    project.write("grows.txt", QByteArray(1000, 'a'));
    project.write("stays.ps3.txt", QByteArray(20, 'd'));
    project.write("comes.txt", QByteArray(5, 'e'));
    KILN_BUILD(project);

    const QJsonObject latest = sizesOf(project);
    QCOMPARE(latest["since"]["version"], QJsonValue(2));
    QCOMPARE(growthOf(latest, "grows"), "resized 700");
    QVERIFY(entryOf(latest["resources"], "goes").isEmpty());

    const QJsonObject first = sizesOf(project, {"--since", "1"});
    QCOMPARE(growthOf(first, "grows"), "resized 900");
    QCOMPARE(growthOf(first, "goes"), "removed -70");
    QCOMPARE(growthOf(first, "comes"), "added 5");
    QCOMPARE(growthOf(first, "stays"), "same 0");
    QCOMPARE(growthOf(first, "stays", "ps3"), "resized -10");
    QCOMPARE(entryOf(first["packages"], "Old")["growth"].toInteger(), -oldSize);
    KILN_VERIFY_CONTAINS(project.kiln({"sizes", "--since", "v1"}).output, "Core:goes (txt, removed)");

    QVERIFY(QFile::remove(
        project.path("publish/game/dev/" + QFileInfo(latestPackages(project).at("Core.ps3")).fileName())));
    const QJsonObject partly = sizesOf(project);
    QVERIFY(entryOf(partly["packages"], "Core", "ps3")["growth"].isNull());
    QCOMPARE(growthOf(partly, "grows"), "resized 700");
    KILN_VERIFY_CONTAINS(partly["diagnostics"][0]["message"].toString(),
                         "Core (ps3) cannot be compared with version 2");
}

void SizesTest::comparesWithWhatContentJsPublished()
{
    KILN_REQUIRE_CORPUS();
    TestProject project{{}, "golden"};
    QVERIFY(QDir(project.root()).removeRecursively());
    copyTree(corpusPath("../contentjs-project/golden"), project.root());
    copyTree(corpusPath("../contentjs-project/published-by-contentjs"), project.path("publish/golden/dev"));
    KILN_BUILD(project);

    // The one resource that content.js loses.
    QStringList changes;
    const QJsonArray resources = sizesOf(project)["resources"].toArray();
    for (const auto &value : resources) {
        if (const QJsonObject entry = value.toObject(); entry["change"] != "same")
            changes.append(entry["change"].toString() + ' ' + entry["source"].toString());
    }
    QVERIFY(resources.size() > 20);
    QCOMPARE(changes, QStringList(3, "added packages/Core.source/strings/greeting.en.txt"));
}

void SizesTest::findsDuplicatesAndUnusedResources()
{
    TestProject project{{"ps3"}};
    project.write("a.txt", QByteArray(400, 'x'));
    project.write("copy.txt", QByteArray(400, 'x'));
    project.write("copy.ps3.txt", QByteArray(400, 'y'));
    project.writeProjectFile("packages/Levels.source/third.txt", QByteArray(400, 'x'));
    project.write("nothing1.txt", "");
    project.write("nothing2.txt", "");
    project.write("things/lamp.json", "{}");
    project.write("menu.json", R"({"shows": "things/lamp.json"})");
    KILN_BUILD(project);

    const QJsonObject report = sizesOf(project);
    QStringList sets;
    for (const auto &value : report["duplicates"].toArray()) {
        const QJsonObject set = value.toObject();
        sets.append(set["platform"].toString() + ' ' + QString::number(set["wasted"].toInteger()));
        for (const auto &member : set["resources"].toArray())
            sets.last() += ' ' + member.toObject().value("name").toString();
    }
    QCOMPARE(sets, QStringList({"generic 800 a copy third", "ps3 400 a third"}));
    QCOMPARE(entryOf(report["resources"], "things/lamp")["unused"], QJsonValue(false));
    QCOMPARE(entryOf(report["resources"], "menu")["unused"], QJsonValue(true));
    QVERIFY(report["since"].isNull());
}

void SizesTest::namesCopiesAndStopsShippingThem()
{
    const TestProject project({"web"});
    for (const char *name : {"ui/a.png", "ui/brick.png", "cloth.png", "alone.png"})
        writePicture(project, name);
    project.write("ui.atlas", "ui/*.png");
    project.write("room.map", cubeMap("ui/brick"));
    project.write("flag.mtl", "newmtl cloth\nmap_Kd cloth.png\n");
    project.write("flag.obj", "mtllib flag.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl cloth\nf 1/1 2/1 3/1\n");
    project.write("defaults.kiln", "{model: {textures: 'embed'}, 'model.web': {textures: 'reference'}}");
    QCOMPARE(project.kiln({"sizes", "--stop-copies"}).exitCode, 1);
    KILN_BUILD(project);

    const QJsonValue before = sizesOf(project).value("resources");
    QCOMPARE(entryOf(before, "ui/a")["packedInto"], "packages/Core.source/ui.atlas");
    QCOMPARE(entryOf(before, "cloth")["packedInto"], "packages/Core.source/flag.obj");
    KILN_VERIFY_CONTAINS(project.kiln({"sizes"}).output, "cloth, also in flag.obj");
    const QJsonArray expected{"packages/Core.source/cloth.png", "packages/Core.source/ui/a.png"};
    const auto tree = fileTree(project);
    QCOMPARE(sizesOf(project, {"--stop-copies", "--dry-run"})["stopped"].toArray(), expected);
    QCOMPARE(fileTree(project), tree);

    QCOMPARE(sizesOf(project, {"--stop-copies"})["stopped"].toArray(), expected);
    const BuildRun run = project.build({"--strict"});
    QCOMPARE(run.messages, "");
    QCOMPARE(run.json["removed"], 3);
    QCOMPARE(project.state("cloth", "web"), "built");
    QCOMPARE(sizesOf(project, {"--stop-copies"})["stopped"].toArray(), QJsonArray());
}

void SizesTest::csvKeepsNamesAsText()
{
    const QStringList formulas{"=1+1", "+1", "-2", "@SUM(A1)", " =3", "＝4"};
    const QStringList others{"a,b", "say \"hi\"", "two\nlines", "ゲーム", "x=1"};
    TestProject project;
    for (const QString &name : formulas + others)
        project.write(name + ".txt", name.toUtf8());
    KILN_BUILD(project);
    QCOMPARE(project.kiln({"sizes", "--output", "sizes.csv"}).exitCode, 0);
    QCOMPARE(project.kiln({"sizes", "--format", "csv"}).output, contents(project.path("sizes.csv")));

    const ProgramRun python = runProgram(
        "python3",
        {"-c", "import csv, json; rows = csv.DictReader(open('sizes.csv', newline='', encoding='utf-8'), strict=True);"
               "print(json.dumps({row['name']: int(row['size']) for row in rows}))"},
        project.root());
    QJsonObject expected;
    for (const QString &name : formulas + others)
        expected.insert(formulas.contains(name) ? '\'' + name : name, name.toUtf8().size());
    QVERIFY2(python.exitCode == 0, python.errors);
    QCOMPARE(python.json(), expected);
}

void SizesTest::saysWhatIsWrong()
{
    TestProject project;
    project.write("a.txt", "a");
    const auto outcome = [&](const QStringList &options) {
        const ProgramRun run = project.kiln(QStringList{"sizes"} + options);
        return QByteArray::number(run.exitCode) + ' ' + run.errors;
    };
    KILN_VERIFY_CONTAINS(outcome({}), "0 kiln: warning: Sources that are new, stale or failed: 1.");
    KILN_VERIFY_CONTAINS(outcome({"--format", "htlm"}), "2 kiln: error: --format takes one of");
    KILN_VERIFY_CONTAINS(outcome({"--since", "soon"}), "2 kiln: error: --since takes");
    KILN_VERIFY_CONTAINS(outcome({"--top", "-1"}), "2 kiln: error: --top takes");
    KILN_VERIFY_CONTAINS(outcome({"--package", "Croe"}), "Did you mean \"Core\"?");
    KILN_VERIFY_CONTAINS(outcome({"--since", "1"}), "Nothing is published in the channel \"dev\"");
    QCOMPARE(project.kiln({"sizes", "--json", "--format", "csv"}).exitCode, 2);

    QVERIFY(project.publish().succeeded());
    QCOMPARE(outcome({}), "0 ");
    QVERIFY(outcome({"--since", "7"}).startsWith("1 publish/game/dev/game.manifest: error"));
    project.writeProjectFile("publish/game/dev/game.manifest", "{");
    KILN_VERIFY_CONTAINS(outcome({}), "no growth is shown");
    QVERIFY(outcome({"--since", "1"}).startsWith("1 "));
}

void SizesTest::tilesShareOutTheirAreaInProportion()
{
    std::mt19937 random(9);
    for (int round = 0; round < 200; ++round) {
        const QRectF area(7, 11, 20 + random() % 900, 20 + random() % 900);
        std::vector<qint64> weights(1 + random() % 40);
        std::ranges::generate(weights, [&] { return 1 + qint64(random() >> (8 + random() % 12)); });
        std::ranges::sort(weights, std::greater());
        const double total = double(std::accumulate(weights.begin(), weights.end(), qint64(0)));

        const std::vector<QRectF> rects = squarify(weights, area);
        QCOMPARE(rects.size(), weights.size());
        for (size_t index = 0; index < rects.size(); ++index) {
            QCOMPARE_LT(std::abs(areaOf(rects[index]) - areaOf(area) * double(weights[index]) / total), 1e-4);
            QVERIFY(area.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(rects[index]));
            for (size_t other = 0; other < index; ++other)
                QCOMPARE_LT(areaOf(rects[index] & rects[other]), 1e-4);
        }
    }
    // The paper's own example.
    const std::vector<QRectF> paper = squarify(std::array<qint64, 7>{6, 6, 4, 3, 2, 2, 1}, {0, 0, 6, 4});
    QCOMPARE(paper[1], QRectF(0, 2, 3, 2));
    QCOMPARE(paper[2].size(), QSizeF(12.0 / 7, 7.0 / 3));
}

void SizesTest::aHugeFolderNeedsFewTiles()
{
    SizeReport report{.packages = {{"Core", "generic"}}};
    for (int index = 0; index < 100'000; ++index)
        report.packages[0].resources.push_back(
            {"f/" + QString::number(index), "txt", {}, {}, index < 3 ? 9'000'000 : 100});
    const SizeTree tree(report, "generic", Arrangement::Folder);

    const std::vector<Tile> tiles = layOutTreemap(tree, SizeTree::root, {0, 0, 800, 600}, 20);
    QCOMPARE(tiles.size(), 6);
    QCOMPARE(tiles.back().kind, Tile::Kind::Rest);
    QCOMPARE(tiles.back().weight.count, 99'997);
    QCOMPARE(tiles.front().weight.size, 27'000'000 + 9'999'700);
}

QTEST_GUILESS_MAIN(SizesTest)
#include "sizes_test.moc"
