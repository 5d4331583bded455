#include "core/formats/image/containers/png_writer.h"
#include "core/formats/image/containers/texture_file.h"
#include "core/processors/atlas/atlas_file.h"
#include "core/processors/atlas/rectangle_packing.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

namespace {

QRect rectOf(const QJsonValue &json)
{
    return {json["x"].toInt(), json["y"].toInt(), json["w"].toInt(), json["h"].toInt()};
}

/// A gradient inside a clear margin.
QImage sprite(QSize size, int margin = 0)
{
    return gradient(size, true).copy(QRect({}, size).adjusted(-margin, -2 * margin, margin, margin));
}

/// The sprite as an engine puts it together again from its frame.
QImage restored(const QImage &page, const QJsonValue &frame)
{
    return page.copy(rectOf(frame["frame"]))
        .copy({-rectOf(frame["spriteSourceSize"]).topLeft(), rectOf(frame["sourceSize"]).size()});
}

class AtlasProject : public TestProject
{
public:
    explicit AtlasProject(const QByteArray &settings = "format: 'png'", const QStringList &platforms = {})
        : TestProject(platforms)
    {
        write("ui.atlas", "{\"sprites\": [\"art/**/*\"]}");
        write("ui.atlas.kiln", "{atlas: {" + settings + "}}");
        write("art/defaults.kiln", "{resource: {ship: false}}");
    }

    void add(const QString &name, const QImage &image) const { write("art/" + name, encodePng(image)); }

    [[nodiscard]] QJsonValue sheet(const QString &platform = "generic") const
    {
        return QJsonDocument::fromJson(output("ui", ".json", platform)).object();
    }

    [[nodiscard]] QStringList names(const QString &platform = "generic") const
    {
        return sheet(platform)["frames"].toObject().keys();
    }

    [[nodiscard]] QString built(const QJsonValue &name) const
    {
        return path("packages/Core.generic.target/" + name.toString());
    }
};

QString patternsOf(const QByteArray &bytes)
{
    const auto patterns = parseAtlasFile(bytes, {"padding"});
    if (!patterns)
        return patterns.error().toString();
    QStringList texts;
    for (const Name &pattern : *patterns)
        texts << (pattern.role == Name::Role::Excludes ? "not " : "") + pattern.text;
    return texts.join(", ");
}

} // namespace

class AtlasProcessorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void rectanglesNeverTouchOrLeaveTheirPage()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 60; ++round) {
            const PackingRules rules{
                .maxSide = int(20 + random() % 200), .gap = int(random() % 4), .powerOfTwo = round % 3 == 0};
            QList<QSize> sizes(1 + random() % 60);
            const auto side = [&] { return int(1 + random() % rules.longestSide() / (1 + round % 4)); };
            std::ranges::generate(sizes, [&] { return QSize{side(), side()}; });

            const Packing packing = packRectangles(sizes, rules);

            for (int index = 0; index < sizes.size(); ++index) {
                const PackedRectangle &place = packing.placements[index];
                const QSize page = packing.pages[place.page];
                const QRect area(place.corner, sizes[index]);
                QVERIFY(QRect({}, page).contains(area));
                QCOMPARE_LE(std::max(page.width(), page.height()), rules.maxSide);
                QVERIFY(!rules.powerOfTwo || std::has_single_bit(unsigned(page.width() * page.height())));
                for (int other = 0; other < index; ++other) {
                    const QRect kept = QRect(packing.placements[other].corner, sizes[other]) + (QMargins() + rules.gap);
                    QVERIFY(packing.placements[other].page != place.page || !kept.intersects(area));
                }
            }
        }
    }

    void equalTilesLeaveNoRoomUnused()
    {
        QCOMPARE(packRectangles(QList<QSize>(64, {32, 32}), {}).pages, QList<QSize>({{256, 256}}));
    }

    void everySpriteComesBackFromItsPage()
    {
        AtlasProject project("format: 'png', maxSize: 64");
        QMap<QString, QImage> sprites{{"empty", imageOf({5, 5}, {{}})}, {"hero/Zoë 1.walk", sprite({62, 62}, 9)}};
        for (int index = 1; index <= 12; ++index)
            sprites.insert(u"coin_%1"_s.arg(index), sprite({3 * index, 40 - 2 * index}, index % 3));
        for (const auto &[name, image] : sprites.asKeyValueRange())
            project.add(name + ".png", image);
        KILN_BUILD(project);

        const QJsonValue sheet = project.sheet();
        const QJsonArray pages = sheet["textures"].toArray();
        QCOMPARE_GT(pages.size(), 2);
        QStringList files;
        for (const QJsonValue page : pages)
            files << project.built(page["image"]);
        const QList<QImage> images = pillowImages(files);
        for (int index = 0; index < pages.size(); ++index) {
            const QJsonValue page = pages[index];
            const QJsonValue ownSheet =
                index == 0
                    ? sheet
                    : QJsonDocument::fromJson(contents(project.built(sheet["meta"]["related_multi_packs"][index - 1])))
                          .object();
            QCOMPARE(ownSheet["meta"]["image"], page["image"]);
            QCOMPARE(images[index].size(), rectOf(page["size"]).size());
            for (const QJsonValue frame : page["frames"].toArray()) {
                const QString name = frame["filename"].toString();
                const QImage original = sprites.take(name);
                QCOMPARE(largestDifference(restored(images[index], frame), original), 0);
                QCOMPARE(largestDifference(restored(images[index], ownSheet["frames"][name]), original), 0);
            }
        }
        QCOMPARE(sprites.keys(), QStringList());
    }

    void edgesAreExtrudedAndTwinsShareAPlace()
    {
        AtlasProject project("format: 'png', extrude: 2");
        project.add("a.png", sprite({6, 4}, 3));
        project.add("b.png", sprite({6, 4}, 1));
        KILN_BUILD(project);

        const QJsonValue frames = project.sheet()["frames"];
        QCOMPARE(rectOf(frames["a"]["frame"]), QRect(2, 2, 6, 4));
        QCOMPARE(frames["b"]["frame"], frames["a"]["frame"]);
        QCOMPARE(frames["a"]["trimmed"], true);
        const QImage page = pillowImages({project.built(project.sheet()["meta"]["image"])})[0];
        QCOMPARE(pixelAt(page, 0, 0), pixelAt(sprite({6, 4})));
        QCOMPARE(pixelAt(page, 9, 7), pixelAt(sprite({6, 4}), 5, 3));
        QCOMPARE(pixelAt(page, 10, 7)[3], 0);
    }

    void pagesGoThroughTheTextureSettings()
    {
        AtlasProject project("format: 'bc3', container: 'dds', mipmaps: true, powerOfTwo: true, trim: false");
        project.add("a.png", sprite({9, 9}, 5));
        KILN_BUILD(project);

        const Texture page = *readTexture(project.output("ui", ".0.dds"));
        QCOMPARE(page.format.name, "bc3");
        QCOMPARE(page.size, QSize(32, 32));
        QCOMPARE(page.levels.size(), 6);
        QCOMPARE(project.sheet()["frames"]["a"]["trimmed"], false);
    }

    void addingChangingOrRemovingASpriteMakesItStale()
    {
        AtlasProject project;
        project.add("a.png", sprite({4, 4}));
        KILN_BUILD(project);
        QCOMPARE(project.state("ui"), "built");

        project.add("b.png", sprite({5, 5}));
        QCOMPARE(project.state("ui"), "stale");
        KILN_BUILD(project);
        QCOMPARE(project.names(), QStringList({"a", "b"}));

        project.add("b.png", sprite({6, 6}));
        KILN_VERIFY_CONTAINS(project.reason("ui"), "b.png");
        project.remove("art/a.png");
        KILN_BUILD(project);
        QCOMPARE(project.names(), QStringList{"b"});
    }

    void namesAreTheSameOnEveryPlatform()
    {
        AtlasProject project("format: 'png'", {"ps3", "pc", "phone"});
        project.write("ui.atlas", "art\n!art/old_*\n");
        project.add("hero.png", sprite({4, 4}));
        project.add("hero.ps3.pc.png", sprite({8, 8}));
        project.add("rock.001.png", sprite({3, 3}));
        project.add("old_rock.png", sprite({3, 3}));
        project.write("art/rock.001.psd", "A working file, which is never read.");
        project.write("art/notes.txt", "Not a sprite.");
        KILN_BUILD(project);

        for (const char *platform : {"ps3", "phone"})
            QCOMPARE(project.names(platform), QStringList({"hero", "rock.001"}));
        QCOMPARE(project.sheet("ps3")["frames"]["hero"]["sourceSize"]["w"], 8);
        QCOMPARE(project.sheet("phone")["frames"]["hero"]["sourceSize"]["w"], 4);
    }

    void everyBadSpriteIsNamed()
    {
        AtlasProject project("maxSize: 16");
        const BuildRun empty = project.build();
        KILN_VERIFY_CONTAINS(empty.messages, "ui.atlas:1:15: warning: No image matches \"art/**/*\"");
        QCOMPARE(empty.failed, 1);

        project.add("wide.png", sprite({15, 2}));
        project.write("art/broken.png", "Not a picture, though named like one.");
        const BuildRun run = project.build();
        KILN_VERIFY_CONTAINS(run.messages, "art/wide.png: error: With its extruded edge this sprite is 17×4");
        KILN_VERIFY_CONTAINS(run.messages, "art/broken.png: error: This is not an image");
    }

    void aPatternsPlaceIsThatOfItsFirstLetter()
    {
        QCOMPARE(parseAtlasFile("[\"a\",\n \" ! b\"]")->last().position, Position(2, 6));
        QCOMPARE(parseAtlasFile("\xef\xbb\xbf a\r\n  ! b")->first().position, Position(1, 2));
        QCOMPARE(parseAtlasFile("a\r\n  ! b")->last().position, Position(2, 5));
    }

    void atlasFilesAreReadAsPeopleTypeThem()
    {
        for (const char *text : {"{\"version\": 1, \"sprites\": [\"a/*.png\"], \"exclude\": \"a/old*\"}",
                                 "// UI\r\n{sprites: 'a/*.png', exclude: ['a/old*',],}", "[\"a/*.png\", \"!a/old*\"]",
                                 "\xef\xbb\xbf# UI\r\n\r\n  a/*.png \r\n! a/old*"})
            QCOMPARE(patternsOf(text), "a/*.png, not a/old*");
        QCOMPARE(patternsOf("[ab]*.png"), "[ab]*.png");

        KILN_VERIFY_CONTAINS(patternsOf("{\n sprite: []}"), ":2:2: error");
        KILN_VERIFY_CONTAINS(patternsOf("{sprite: []}"), "Did you mean \"sprites\"?");
        KILN_VERIFY_CONTAINS(patternsOf("{sprites: [4]}"), ":1:12: error: Expected a pattern");
        KILN_VERIFY_CONTAINS(patternsOf("{padding: 4}"), "{\"atlas\": {\"padding\": 4}}");
        KILN_VERIFY_CONTAINS(patternsOf("{version: 2}"), "Update Kiln");
        KILN_VERIFY_CONTAINS(patternsOf(""), "names no sprites");
    }
};

QTEST_GUILESS_MAIN(AtlasProcessorTest)
#include "atlas_processor_test.moc"
