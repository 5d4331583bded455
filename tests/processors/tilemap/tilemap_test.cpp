#include "core/formats/image/containers/png_writer.h"
#include "tests/formats/image/image_checks.h"
#include "tests/support/test_project.h"

#include <QPainter>

using namespace kiln;
using namespace kiln::test;

namespace {

QJsonValue jsonIn(const QString &file)
{
    return QJsonDocument::fromJson(contents(file)).object();
}

QImage imageIn(const QString &file)
{
    return QImage(file).convertToFormat(QImage::Format_RGBA8888);
}

QString textOf(const QJsonValue &json)
{
    return QString(QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact)).remove('"').sliced(1).chopped(1);
}

/// "name=value", for each.
QString propertiesOf(const QJsonValue &json)
{
    QStringList pairs;
    for (const QJsonValue property : json["properties"].toArray())
        pairs << property["name"].toString() + '=' + textOf(property["value"]);
    return pairs.join(' ');
}

QByteArray mapWith(const QByteArray &body)
{
    return "<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\" width=\"2\" height=\"1\" tilewidth=\"4\" "
           "tileheight=\"4\">\n"
           + body + "</map>";
}

const QByteArray usingTiles = "<tileset firstgid=\"1\" source=\"../tiles/set.tsx\"/>\n";
const QByteArray ground =
    "<layer name=\"ground\" width=\"2\" height=\"1\">\n<data encoding=\"csv\">1,2147483650</data></layer>\n";

class MapProject : public TestProject
{
public:
    void addTiles(const QByteArray &inside = {}) const
    {
        write("tiles/set.png", encodePng(gradient({11, 6})));
        write("tiles/set.tsx",
              "<tileset name=\"set\" tilewidth=\"4\" tileheight=\"4\" margin=\"1\" spacing=\"1\" columns=\"2\">\n"
              "<image source=\"set.png\"/>"
                  + inside + "</tileset>");
    }

    [[nodiscard]] QString built(const QJsonValue &name) const
    {
        return path("packages/Core.generic.target/" + name.toString());
    }
    [[nodiscard]] QJsonValue map(const QString &name) const { return jsonIn(outputFiles(name + ".tilemap").value(0)); }

    /// A map, as Tiled draws it.
    [[nodiscard]] QImage rendered(const QString &file, bool isLarge) const
    {
        const ProgramRun run =
            runProgram("tmxrasterizer", {"--scale", isLarge ? "0.25" : "1", "--no-smoothing", file, path("map.png")},
                       {}, {"QT_QPA_PLATFORM=offscreen", "HOME=" + root()});
        return run.exitCode == 0 ? imageIn(path("map.png")) : QImage();
    }

    /// The built LDtk level's layer, as a game draws it.
    [[nodiscard]] QImage drawn(QJsonValue level, const QString &layerName) const
    {
        if (level["externalRelPath"].isString())
            level = jsonIn(built(level["externalRelPath"]));
        QImage image(std::as_const(level)["pxWid"].toInt(), std::as_const(level)["pxHei"].toInt(),
                     QImage::Format_RGBA8888);
        image.fill(0);
        QPainter painter(&image);
        for (const QJsonValue layer : std::as_const(level)["layerInstances"].toArray()) {
            if (layer["__identifier"] != layerName)
                continue;
            const QImage tiles = imageIn(built(layer["__tilesetRelPath"]));
            const int side = layer["__gridSize"].toInt();
            for (const QJsonValue tile : layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].toArray()) {
                const int flips = tile["f"].toInt();
                painter.drawImage(tile["px"][0].toInt(), tile["px"][1].toInt(),
                                  tiles.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                                      .mirrored(flips & 1, flips & 2));
            }
        }
        painter.end();
        return image;
    }
};

/// Where `actual` lacks or differs in anything that `expected` has.
QString firstDifference(const QJsonValue &expected, const QJsonValue &actual, const QString &place = {})
{
    static const QStringList changed{"version",        "tiledversion", "image",      "source",
                                     "editorsettings", "encoding",     "compression"};
    QString found;
    if (expected.isObject()) {
        const bool isCut = expected["chunks"].isArray(); // Tiled cuts chunks anew as it saves.
        for (const QString &key : expected.toObject().keys()) {
            if (found.isEmpty() && !changed.contains(key) && !isCut && !(key == "data" && expected[key].isString()))
                found = firstDifference(expected[key], actual[key], place + '/' + key);
        }
    } else if (expected.isArray() && expected.toArray().size() == actual.toArray().size()) {
        for (int index = 0; index < expected.toArray().size() && found.isEmpty(); ++index)
            found = firstDifference(expected[index], actual[index], place + '/' + QString::number(index));
    } else if (expected != actual) {
        found = place + ": " + textOf(actual).left(200) + ", not " + textOf(expected).left(200);
    }
    return found;
}

} // namespace

class TilemapTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tiledDrawsEachBuiltMapAsItDrawsItsSource()
    {
        KILN_REQUIRE_CORPUS();
        const MapProject project;
        const QString corpus = corpusPath("editors/tiled");
        QStringList names;
        for (const QString &file : filesBelow(corpus)) {
            // Its XML twin would claim the same resource.
            const QString source = QDir(corpus).relativeFilePath(file).replace(".tmj", "_json.tmj");
            if (!file.contains(".render"))
                project.import(file, source);
            if (file.endsWith(".tmx") || file.endsWith(".tmj"))
                names << source.chopped(4);
        }
        project.writeProjectFile(
            "pipeline.json",
            "{tmx: {processor: 'tilemap', type: 'tilemap'}, tmj: {processor: 'tilemap', type: 'tilemap'}}");
        project.write("bevy_ecs_tiled/maps/orthogonal/defaults.kiln", "{tilemap: {extrude: 1}}");
        project.write("rs_tiled/tiled_flipped.tmx.kiln", "{tilemap: {extrude: 2}}");
        KILN_BUILD(project);

        QStringList wrong;
        for (const QString &name : std::as_const(names)) {
            const QString truth = corpus + '/' + QString(name).remove("_json");
            const QJsonValue map = project.map(name);
            if (QFile::exists(truth + ".tmj") && name != "rs_tiled/tiled_flipped") {
                if (const QString place = firstDifference(jsonIn(truth + ".tmj"), map); !place.isEmpty())
                    wrong << name + place;
            }
            const bool isLarge = map["width"].toInt() >= 25 && !name.contains("maps/orthogonal");
            const QImage expected = project.rendered(truth + ".tmx", isLarge);
            if (expected.isNull()
                || project.rendered(project.outputFiles(name + ".tilemap").value(0), isLarge) != expected)
                wrong << name + " is drawn otherwise";
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        QCOMPARE_GE(names.size(), 35);
    }

    void ldtkLevelsDrawAsLdtkExportedThem()
    {
        KILN_REQUIRE_CORPUS();
        const MapProject project;
        project.import(corpusPath("editors/ldtk"), "ldtk");
        project.writeProjectFile("pipeline.json", "{ldtk: {processor: 'tilemap', type: 'tilemap'}}");
        const std::tuple<QString, int, QString, QString> pictures[] = {
            {"level_bgs/levelBgs", 0, "Collisions", "png/Level_0__Collisions"},
            {"level_bgs/levelBgs", 1, "Collisions", "png/Level_1__Collisions"},
            {"level_bgs/levelBgs", 2, "Collisions", "png/Level_2__Collisions"},
            {"level_bgs/levelBgs", 3, "Collisions", "png/Level_3__Collisions"},
            {"rule_offsets/ruleRandomOffsets", 0, "Collisions", "png/Level_0"},
            {"png_layers/tests/pngLayers", 0, "Collisions", "png/0000-A--00-Collisions"},
            {"png_layers/tests/pngLayers", 1, "Sky", "png/0001-B--01-Sky"},
            {"png_layers/tests/pngLayers", 2, "Collisions", "png/0002-C--00-Collisions"},
            {"flame/world-simplified", 0, "Tiles", "simplified/Level_0/Tiles"}};
        QList<QImage> players;
        for (const char *extrude : {"0", "2"}) {
            project.write("defaults.kiln", "{tilemap: {extrude: " + QByteArray(extrude) + "}}");
            KILN_BUILD(project);
            for (const auto &[name, level, layer, truth] : pictures) {
                const QImage expected = imageIn(corpusPath("editors/ldtk/" + name + '/' + truth + ".png"));
                QVERIFY2(largestDifference(project.drawn(project.map("ldtk/" + name)["levels"][level], layer), expected)
                             <= 1,
                         qPrintable(truth));
            }
            const QJsonValue flame = project.map("ldtk/flame/world-simplified");
            const QJsonValue level = jsonIn(project.built(flame["levels"][0]["externalRelPath"]));
            const QJsonValue tile = level["layerInstances"][1]["entityInstances"][0]["__tile"];
            players << imageIn(project.built(level["layerInstances"][0]["__tilesetRelPath"]))
                           .copy(tile["x"].toInt(), tile["y"].toInt(), 18, 18);
            QCOMPARE(largestDifference(imageIn(project.built(level["bgRelPath"])),
                                       imageIn(project.sourceFile("ldtk/flame/colored_forest.png"))),
                     0);
        }
        QCOMPARE(largestDifference(players[0], players[1]), 0);
    }

    void ldtkKeepsWhatKilnDoesNotKnow()
    {
        const MapProject project;
        project.write("w.ldtk",
                      R"({"defs": {"tilesets": [{"uid": 1, "relPath": null, "embedAtlas": "LdtkIcons"}], "novel": 7},
            "worlds": [{"levels": [{"externalRelPath": "w/a.ldtkl", "novel": [0.1, 9007199254740991]}]}]})");
        project.write("w/a.ldtkl", R"({"bgRelPath": "sky.png", "layerInstances": [], "novel": "Zoë"})");
        project.write("sky.png", encodePng(gradient({3, 3})));
        KILN_BUILD(project);

        const QJsonValue world = project.map("w"), level = world["worlds"][0]["levels"][0];
        QCOMPARE(textOf(world["defs"]), "{novel:7,tilesets:[{embedAtlas:LdtkIcons,relPath:null,uid:1}]}");
        QCOMPARE(textOf(level["novel"]), "[0.1,9007199254740991]");
        QCOMPARE(jsonIn(project.built(level["externalRelPath"]))["novel"], "Zoë");
    }

    void extrudedTilesRepeatTheirEdges()
    {
        const MapProject project;
        project.addTiles();
        project.write("maps/a.tmx", mapWith(usingTiles + ground));
        project.write("maps/a.tmx.kiln", "{tilemap: {extrude: 2}}");
        KILN_BUILD(project);

        const QJsonValue map = project.map("maps/a"), tileset = map["tilesets"][0];
        QCOMPARE(textOf(map["layers"][0]["data"]), "[1,2147483650]");
        QCOMPARE(textOf(QJsonArray{tileset["margin"], tileset["spacing"], tileset["imagewidth"], tileset["imageheight"],
                                   tileset["tilecount"]}),
                 "[3,5,19,10,2]");
        const QImage image = imageIn(project.built(tileset["image"])), original = gradient({11, 6});
        QCOMPARE(largestDifference(image.copy(12, 3, 4, 4), original.copy(6, 1, 4, 4)), 0);
        QCOMPARE(pixelAt(image, 8, 1), pixelAt(original, 4, 1));
        QCOMPARE(pixelAt(image, 10, 8), pixelAt(original, 6, 4));
    }

    void objectsInheritFromTemplatesTilesAndClasses()
    {
        const MapProject project;
        project.addTiles(
            R"(<tile id="1" class="Door"><properties><property name="locked" type="bool" value="true"/></properties>
            <animation><frame tileid="0" duration="50"/></animation></tile>)");
        project.writeProjectFile("game.tiled-project", R"({"propertyTypes": [
            {"name": "Door", "type": "class", "members": [{"name": "locked", "type": "bool", "value": false},
                {"name": "key", "type": "class", "propertyType": "Key", "value": {"teeth": 5}}]},
            {"name": "Key", "type": "class", "members": [{"name": "teeth", "type": "int", "value": 3},
                {"name": "metal", "type": "string", "value": "iron"}]}]})");
        project.write("tiles/door.tx",
                      R"(<template><tileset firstgid="1" source="set.tsx"/><object name="gate" gid="2"><properties>
            <property name="sound" type="file" value="creak.ogg"/></properties></object></template>)");
        project.write("maps/a.tmx",
                      mapWith(R"(<objectgroup><object id="1" template="../tiles/door.tx" x="4"><properties>
            <property name="key" type="class" propertytype="Key"><properties><property name="metal" value="gold"/></properties></property>
            </properties></object><object id="2" class="Door"><polygon points="0,0 1.5,-2"/></object>
            <object id="3"><text wrap="1"> Hi
there</text></object></objectgroup>)"));
        KILN_BUILD(project);

        const QJsonValue map = project.map("maps/a"), objects = map["layers"][0]["objects"];
        QCOMPARE(textOf(QJsonArray{objects[0]["name"], objects[0]["type"], objects[0]["gid"], objects[0]["width"],
                                   objects[0]["x"]}),
                 "[gate,Door,2,4,4]");
        QCOMPARE(propertiesOf(objects[0]), "key={metal:gold,teeth:5} locked=true sound=../tiles/creak.ogg");
        QCOMPARE(propertiesOf(objects[1]), "key={metal:iron,teeth:5} locked=false");
        QCOMPARE(textOf(objects[1]["polygon"]), "[{x:0,y:0},{x:1.5,y:-2}]");
        QCOMPARE(textOf(objects[2]["text"]), "{text: Hi\\nthere,wrap:true}");
        QCOMPARE(textOf(map["tilesets"][0]["tiles"][0]["animation"]), "[{duration:50,tileid:0}]");

        for (const char *file : {"game.tiled-project", "packages/Core.source/tiles/door.tx",
                                 "packages/Core.source/tiles/set.tsx", "packages/Core.source/tiles/set.png"}) {
            project.writeProjectFile(file, contents(project.path(file)) + ' ');
            KILN_VERIFY_CONTAINS(project.reason("maps/a"), QFileInfo(file).fileName());
            KILN_BUILD(project);
        }
    }

    void badMapsFailAloneAtTheirLines()
    {
        const MapProject project;
        project.addTiles();
        const auto layer = [](const QByteArray &size, const QByteArray &data) {
            return mapWith("<layer " + size + ">\n<data " + data + "</data></layer>");
        };
        project.write("maps/good.tmx", mapWith(usingTiles + ground));
        project.write("maps/a.tmx", mapWith("<tileset firstgid=\"1\" source=\"gone.tsx\"/>"));
        project.write("maps/b.tmj", "{\"orientation\": \"orthogonal\",\r\n \"tilesets\": [{\"name\": \"é😀\", "
                                    "\"source\": \"b.tsj\", \"firstgid\": 1}]}");
        project.write("maps/c.tmx", mapWith("<tileset firstgid=\"1\" source=\"c.tsx\"/>"));
        project.write("maps/c.tsx",
                      "<tileset tilewidth=\"4\" tileheight=\"4\">\n <image source=\"gone.png\"/></tileset>");
        project.write("maps/d.tmx", layer("width=\"2\" height=\"2\"", "encoding=\"csv\">1,2"));
        project.write("maps/e.tmx",
                      layer("width=\"90000\" height=\"90000\"", "encoding=\"base64\" compression=\"zlib\">AAAA"));
        project.write("maps/f.tmx", layer("width=\"2\" height=\"2\"", "encoding=\"base64\" compression=\"zstd\">AAAA"));
        project.write("maps/g.tmx", layer("width=\"two\"", ">"));
        project.write("maps/h.ldtk", "{\"defs\":\n<<<<<<< HEAD");
        project.write("maps/i.ldtk", QByteArray(100, '[') + QByteArray(100, ']'));
        project.write("maps/j.tmx", mapWith("<imagelayer><image source=\"../../../.secret.png\"/></imagelayer>"));
        project.writeProjectFile(".secret.png", encodePng(gradient({2, 2})));

        const BuildRun run = project.build();

        QCOMPARE(run.failed, 10);
        QCOMPARE(project.state("maps/good"), "built");
        for (const char *message :
             {"a.tmx:3:31: error: It needs \"gone.tsx\"", "b.tmj:2:42: error: It needs \"b.tsj\"",
              "c.tsx:2:17: error: It needs \"gone.png\"",
              "d.tmx:4: error: The layer \"\" has 2 tiles where its size needs 4",
              "e.tmx:4: error: A map's layers may have", "f.tmx:4: error: The tiles of",
              "g.tmx:3:8: error: \"width\" must be a number", "h.ldtk:2:1: error: This is not JSON",
              "i.ldtk: error: It is nested", "which is hidden"})
            KILN_VERIFY_CONTAINS(run.messages, message);
    }

    void renamingRewritesEveryFileThatNamesIt_data()
    {
        QTest::addColumn<QByteArray>("pipeline");
        QTest::newRow("built") << QByteArray();
        QTest::newRow("copied") << QByteArray(
            "{tmx: {processor: 'copy'}, tsx: {processor: 'copy'}, png: {processor: 'copy'}}");
    }

    void renamingRewritesEveryFileThatNamesIt()
    {
        QFETCH(QByteArray, pipeline);
        const MapProject project;
        if (!pipeline.isEmpty())
            project.writeProjectFile("pipeline.json", pipeline);
        project.addTiles();
        project.write("maps/a.tmx", mapWith(usingTiles + ground));
        project.write(
            "maps/b.tmj",
            R"({"orientation": "orthogonal", "tilesets": [{"firstgid": 1, "source": "..\/tiles\/set.tsx"}]})");
        project.write(
            "w.ldtk",
            R"({"defs": {"tilesets": [{"relPath": "tiles/set.png", "tileGridSize": 4}]}, "levels": [{"externalRelPath": "w/a.ldtkl"}]})");
        project.write("w/a.ldtkl", R"({"layerInstances": [{"__tilesetRelPath": "tiles/set.png"}]})");

        QCOMPARE(project.kiln({"move", "tiles/set.png", "art/sand & sea.png"}).exitCode, 0);
        QCOMPARE(project.kiln({"move", "tiles/set.tsx", "maps/sets/beach.tsx"}).exitCode, 0);

        KILN_VERIFY_CONTAINS(contents(project.sourceFile("maps/sets/beach.tsx")), "\"../../art/sand &amp; sea.png\"");
        KILN_VERIFY_CONTAINS(contents(project.sourceFile("maps/a.tmx")), "\"sets/beach.tsx\"");
        KILN_VERIFY_CONTAINS(contents(project.sourceFile("maps/b.tmj")), "\"sets/beach.tsx\"");
        for (const char *file : {"w.ldtk", "w/a.ldtkl"})
            KILN_VERIFY_CONTAINS(contents(project.sourceFile(file)), "\"art/sand & sea.png\"");
        KILN_BUILD(project);
        QCOMPARE(project.output("maps/a").startsWith("<?xml"), !pipeline.isEmpty());
    }
};

QTEST_GUILESS_MAIN(TilemapTest)
#include "tilemap_test.moc"
