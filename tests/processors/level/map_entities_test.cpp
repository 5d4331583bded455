#include "core/formats/map/map_parser.h"
#include "core/formats/world/hierarchy.h"
#include "tests/processors/level/imported_map.h"

#include <QStringEncoder>

using namespace kiln;
using namespace kiln::test;
using namespace kiln::worlds;

namespace {

const QByteArray cube = boxBrush({0, 0, 0}, {64, 64, 64});

QByteArray group(const QByteArray &keys, int x)
{
    return mapEntity("func_group", keys, boxBrush({x, 0, 0}, {x + 10, 10, 10}));
}

const QByteArray layered =
    mapEntity("light", "'_tb_group' '2' 'origin' '1 2 3'") + world() + group("'_tb_name' 'Town' '_tb_id' '1'", 0)
    + group("'_tb_name' 'Hut' '_tb_id' '2' '_tb_layer' '1'", 20) + mapEntity("func_detail", "'_tb_layer' '1'", cube)
    + group("'_tb_name' 'Roofs' '_tb_id' '3' '_tb_layer_hidden' '1'", 100)
    + group("'_tb_name' 'Notes' '_tb_id' '4' '_tb_layer_omit_from_export' '1'", 200)
    + mapEntity("info_null", "'_tb_layer' '4'");

} // namespace

class MapEntitiesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void pointEntitiesFaceTheirWay_data()
    {
        QTest::addColumn<QByteArray>("entity");
        QTest::addColumn<QString>("forward");
        QTest::addColumn<QString>("up");
        QTest::newRow("none") << mapEntity("a") << "1 0 0" << "0 1 0";
        QTest::newRow("north") << mapEntity("a", "'angle' '90'") << "0 0 -1" << "0 1 0";
        QTest::newRow("up") << mapEntity("a", "'angle' '-1'") << "0 1 0" << "-1 0 0";
        QTest::newRow("down") << mapEntity("a", "'angle' '-2.000'") << "0 -1 0" << "1 0 0";
        QTest::newRow("angles") << mapEntity("a", "'angles' '30 90 0'") << "0 -0.5 -0.866" << "0 0.866 -0.5";
        QTest::newRow("roll") << mapEntity("a", "'angles' '0 0 90'") << "1 0 0" << "0 0 1";
        QTest::newRow("unused") << mapEntity("a", "'angles' '0 0 0' 'angle' '180'") << "-1 0 0" << "0 1 0";
        QTest::newRow("camera") << mapEntity("a", "'mangle' '30 90 0'") << "0 -0.5 -0.866" << "0 0.866 -0.5";
        QTest::newRow("light") << mapEntity("light", "'mangle' '90 -30 0'") << "0 -0.5 -0.866" << "0 0.866 -0.5";
    }

    void pointEntitiesFaceTheirWay()
    {
        QFETCH(QByteArray, entity);
        const Rotation turn = ImportedMap(world() + entity).entities.at(1).placement.orientation;
        QTEST(toText(turn * Vec3(1, 0, 0)), "forward");
        QTEST(toText(turn * Vec3(0, 1, 0)), "up");
    }

    void brushEntitiesKeepGeometryAroundTheirOrigin()
    {
        const QByteArray marker = boxBrush({-2, -2, 6}, {2, 2, 10}, "origin 0 0 0 1 1");
        const ImportedMap map(world() + mapEntity("func_door", "'angle' '90'", cube)
                              + mapEntity("func_mover", "'origin' '64 0 0'", cube)
                              + mapEntity("func_rotating", {}, marker + cube));
        const QStringList locations{"32 32 -32", "64 0 0", "0 8 0"};
        for (int i = 0; i < 3; ++i) {
            const Entity &entity = map.entities.at(i + 1);
            QCOMPARE(toText(entity.placement.location), locations[i]);
            QCOMPARE(entity.collision.size(), 1);
            Box box;
            for (const Triangle &triangle : map.triangles(*entity.mesh))
                box.add(entity.placement.toOuter(triangle[0].position));
            QCOMPARE(toText(box.min) + ", " + toText(box.max), "0 0 -64, 64 64 0");
        }
    }

    void childIsPlacedRelativeToItsParent()
    {
        const ImportedMap map(world() + mapEntity("func_door", "'parentname' 'hinge' 'targetname' 'door'", cube)
                              + mapEntity("a", "'targetname' 'hinge' 'origin' '32 0 0' 'angle' '90'"));
        QCOMPARE(map.names(), QStringList({"world", "hinge", "door"}));
        QCOMPARE(map.entity("door").parent, 1);
        QCOMPARE(toText(map.entity("door").placement.location), "32 32 0");
        const std::vector<Box> bounds = subtreeBounds(map.entities);
        QCOMPARE(toText(bounds[1].min) + ", " + toText(bounds[1].max), "0 0 -32, 64 64 32");
        QCOMPARE(toText(bounds[0].min) + ", " + toText(bounds[0].max), "0 0 -64, 64 64 0");
    }

    void withoutMergingEveryEntityAppearsOnce()
    {
        const ImportedMap map(layered, {.mergeGroups = false});
        QCOMPARE(map.names(),
                 QStringList({"world", "Town", "Hut", "light#0", "func_detail#4", "Roofs", "Notes", "info_null#7"}));
        QVERIFY(!map.entities[0].mesh);
        QCOMPARE(map.entity("Hut").parent, 1);
        QCOMPARE(toText(map.entity("Hut").placement.location), "20 0 0");
        QCOMPARE(toText(map.entity("light#0").placement.location), "-24 -2 3");
        QVERIFY(!map.entity("Notes").visible);
    }

    void mergedGroupsStayOnlyAsParents()
    {
        const ImportedMap map(layered);
        QCOMPARE(map.names(), QStringList({"world", "Town", "Hut", "light#0", "Roofs"}));
        QCOMPARE(map.entities[0].collision.size(), 3);
        QVERIFY(!map.entity("Hut").mesh);
        QCOMPARE(map.entity("light#0").parent, 2);
        QCOMPARE(toText(map.entity("light#0").placement.location), "1 3 -2");
        QVERIFY(map.entity("Roofs").mesh && !map.entity("Roofs").visible);
    }

    void namesAreUnique()
    {
        const QByteArray twin = mapEntity("a", "'targetname' 'gate'");
        QCOMPARE(ImportedMap(world() + twin + twin + mapEntity("a", "'targetname' 'world'")).names(),
                 QStringList({"world", "gate", "gate#2", "world#3"}));
    }

    void readsWhatEditorsWrite()
    {
        const QString text =
            "; QuArK\r\n/* Radiant */{\"classname\"\t\"worldspawn\" // why\r\n"
            "\"path\" \"C:\\maps\\\" \"say\" \"a \\\"b\\\" // {Zoë}\""
            "\r\n"
            + QByteArray(cube).replace(" 0 0 0 1 1", " -1.8369701E-16 +0 .0 1. 1 -1").replace("( ", "(") + "}\x1A";
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom).encode(text);
        for (const QByteArray &bytes : {text.toUtf8(), wide}) {
            const ImportedMap map(bytes);
            QCOMPARE(map.messages, "");
            QCOMPARE(map.entities[0].properties.at(0).value, "C:\\maps\\");
            QCOMPARE(map.entities[0].properties.at(1).value, "a \"b\" // {Zoë}");
            QCOMPARE(map.triangles().size(), 12);
        }
    }

    void aLineOfAValueMayEndInAQuote()
    {
        const auto map =
            parseMap("{\n\"a\" \"one \\\"x\\\"\ntwo \\\"y\\\" z\nthree\"\n\"b\" \"C:\\maps\\\"\n\"c\" \"D:\\\"\n}");
        QVERIFY(map);
        QCOMPARE(map->entities.at(0).keys.size(), 3);
        QCOMPARE(map->entities.at(0).keys.at(0).value.toString(), "one \"x\"\ntwo \"y\" z\nthree");
        QCOMPARE(map->entities.at(0).keys.at(2).value.toString(), "D:\\");
    }

    void bytesThatAreNotUtf8AreAWarning()
    {
        const auto map = parseMap("{\n// Zo\xEB\n\"classname\" \"worldspawn\"\n" + QByteArray(cube) + '}');
        QVERIFY(map);
        QCOMPARE(map->entities.at(0).brushes.size(), 1);
        QCOMPARE(map->encodingWarning.value().position, Position(2, 6));
    }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const QByteArray pier = world() + mapEntity("a", "'targetname' 'pier'");
        QTest::newRow("empty") << QByteArray() << "m:1:1: error: This map has no worldspawn";
        QTest::newRow("cut short") << world(cube).chopped(4) << "m:9:1: error: The file ends where \"}\" belongs";
        QTest::newRow("comma") << world("{\n( 0,5 0 0 )") << R"(m:3:3: error: Expected a number here, but found "0,5")";
        QTest::newRow("quote") << QByteArray("{\n\"key\" \"value }") << "m:2:7: error: This quote is never closed";
        QTest::newRow("doom 3") << world("{ brushDef3 {") << R"(m:2:1: error: Kiln does not read "brushDef3")";
        QTest::newRow("origin") << world() + mapEntity("a", "'origin' '1 2'") << "m:3:28: error: The key \"origin\"";
        QTest::newRow("angle") << world() + mapEntity("a", "'angle' 'east'") << "m:3:27: warning: The key \"angle\"";
        QTest::newRow("root") << mapEntity("worldspawn", "'origin' '1 0 0'") << "warning: The origin of \"world\"";
        QTest::newRow("repeat") << world() + mapEntity("a", "'k' '1' 'k' '2'") << "m:3:27: warning:";
        QTest::newRow("parent") << pier + mapEntity("a", "'parentname' 'peir'") << R"(Did you mean "pier"?)";
        QTest::newRow("cycle") << world() + mapEntity("a", "'targetname' 'x' 'parentname' 'x'") << "cycle: x → x";
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        KILN_VERIFY_CONTAINS(ImportedMap(text).messages, message);
    }

    void turningChainOfAHundredThousandHasFiniteBounds()
    {
        constexpr int count = 100'000;
        QByteArray text = world() + mapEntity("func_door", "'parentname' '0'", cube);
        for (int i = 0; i < count; ++i) {
            const QByteArray parent = i + 1 < count ? QByteArray::number(i + 1) : QByteArray();
            text += mapEntity("a", "'targetname' '" + QByteArray::number(i) + "' 'parentname' '" + parent
                                       + "' 'angle' '" + QByteArray::number(i * 45) + "'");
        }
        const ImportedMap map(text);
        QCOMPARE(map.entities.back().parent, count);
        const Box bounds = subtreeBounds(map.entities).front();
        QVERIFY(bounds.max.x >= 64 && bounds.max.x < 128);
    }
};

QTEST_GUILESS_MAIN(MapEntitiesTest)
#include "map_entities_test.moc"
