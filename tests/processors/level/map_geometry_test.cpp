#include "core/formats/map/materials.h"
#include "tests/processors/level/imported_map.h"

#include <QRegularExpression>

using namespace kiln;
using namespace kiln::test;
using namespace kiln::worlds;

namespace {

const QByteArray cube = boxBrush({0, 0, 0}, {64, 64, 64});
constexpr double side = 64 * 64;

/// The edges that no triangle runs back along. A surface with no cracks and no T-junctions has none.
int openEdges(const ImportedMap &map)
{
    std::map<std::pair<QString, QString>, int> balance;
    for (const Triangle &triangle : map.triangles()) {
        for (int i = 0; i < 3; ++i) {
            const QString from = toText(triangle[i].position);
            const QString to = toText(triangle[(i + 1) % 3].position);
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return int(std::ranges::count_if(balance, [](const auto &edge) { return edge.second != 0; }));
}

QByteArray patch(const QByteArray &columns)
{
    return "{ patchDef2 { a ( 3 3 0 0 0 ) (" + columns + ") } }\n";
}

} // namespace

class MapGeometryTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void boxFacesOutwardsInGltfAxes()
    {
        const ImportedMap map(world(boxBrush({0, 0, 0}, {2, 4, 6})), {.scale = 0.5});
        QCOMPARE(map.triangles().size(), 12);
        QCOMPARE(map.volume(), 6);
        QCOMPARE(toText(map.entities[0].bounds.min), "0 0 -2");
        QCOMPARE(toText(map.entities[0].bounds.max), "1 3 0");
        for (const auto &[a, b, c] : map.triangles())
            QCOMPARE(toText(a.normal),
                     toText(glm::normalize(glm::cross(b.position - a.position, c.position - a.position))));
        QStringList planes;
        for (const Plane &plane : map.entities[0].collision.at(0).planes)
            planes.append(toText(plane.normal) + u" at %1"_s.arg(plane.distance + 0.0));
        QCOMPARE(planes.join(", "), "-1 0 0 at 0, 1 0 0 at 1, 0 0 1 at 0, 0 0 -1 at 2, 0 -1 0 at 0, 0 1 0 at 3");
    }

    void everyDialectMapsItsTexture_data()
    {
        QTest::addColumn<QByteArray>("brush");
        QTest::addColumn<QString>("top");  // The UV of the map's point (64, 32, 16) on the top.
        QTest::addColumn<QString>("east"); // The same on the face towards +x.
        const auto box = [](const QByteArray &texture) { return boxBrush({0, 0, 0}, {64, 32, 16}, texture); };
        QTest::newRow("standard") << box("a 0 0 0 1 1") << "1 -1 0" << "0.5 -0.5 0";
        QTest::newRow("shifted, scaled") << box("a 16 8 0 2 -0.5") << "0.75 2.25 0" << "0.5 1.25 0";
        QTest::newRow("rotated") << box("a 0 0 90 1 1") << "0.5 2 0" << "0.25 1 0";
        QTest::newRow("zero scale") << box("a 0 0 0 0 0") << "1 -1 0" << "0.5 -0.5 0";
        QTest::newRow("quake 2") << box("e1u1/a 0 0 0 1 1 0 0 0") << "1 -1 0" << "0.5 -0.5 0";
        QTest::newRow("valve") << box("{a [ 1 1 0 16 ] [0 0 -1 0] 45 2 1") << "1 -0.5 0" << "1 -0.5 0";
        QTest::newRow("brushDef") << "{ brushDef " + box("( ( 0.5 0 1 ) ( 0 0.25 2 ) ) a 0 0 0") + "}" << "17 18 0"
                                  << "17 -2 0";
        // The point is each face's second, one unit from its first: a corner of QuArK's 128 texels.
        QTest::newRow("QuArK 1") << box("a 0 0 0 1 1 //TX1") << "0 -4 0" << "0 -4 0";
        QTest::newRow("QuArK 2") << box("a 0 0 0 1 1 ;TX2") << "2 0 0" << "2 0 0";
    }

    void everyDialectMapsItsTexture()
    {
        QFETCH(QByteArray, brush);
        const ImportedMap map(world(brush));
        QCOMPARE(map.messages, "");
        QMap<QString, QString> uvByNormal;
        for (const Vertex &vertex : map.meshes.at(0).surfaces.at(0).vertices) {
            if (vertex.position == Vec3(64, 16, -32))
                uvByNormal[toText(vertex.normal)] = toText({vertex.uv, 0});
        }
        QTEST(uvByNormal["0 1 0"], "top");
        QTEST(uvByNormal["1 0 0"], "east");
    }

    void onlyOpaqueBrushesHideFaces_data()
    {
        QTest::addColumn<QByteArray>("brushes");
        QTest::addColumn<double>("sides");
        const auto next = [](const QByteArray &texture) { return boxBrush({64, 0, 0}, {128, 64, 64}, texture); };
        const QByteArray water = boxBrush({0, 0, 0}, {64, 64, 64}, "*water 0 0 0 1 1");
        QTest::newRow("touching") << cube + next("b 0 0 0 1 1") << 10.0;
        QTest::newRow("overlapping") << cube + boxBrush({32, 0, 0}, {96, 64, 64}) << 8.0;
        QTest::newRow("buried") << cube + boxBrush({8, 8, 8}, {9, 9, 9}) << 6.0;
        QTest::newRow("twice") << cube + cube + cube << 6.0;
        QTest::newRow("clip") << cube + next("common/PlayerClip 0 0 0 1 1") << 6.0;
        QTest::newRow("caulk") << cube + next("common/caulk 0 0 0 1 1") << 6.0;
        QTest::newRow("fence") << cube + next("{bars 0 0 0 1 1") << 11.0;
        QTest::newRow("quake 2 window") << cube + next("b 0 0 0 1 1 2 0 0") << 11.0;
        QTest::newRow("shore") << water + next("b 0 0 0 1 1") << 11.0;
        QTest::newRow("open water") << water + next("*water 0 0 0 1 1") << 10.0;
    }

    void onlyOpaqueBrushesHideFaces()
    {
        QFETCH(QByteArray, brushes);
        QTEST(ImportedMap(world(brushes), {.skipTextures = usualToolTextures()}).area() / side, "sides");
    }

    void brushEntityAndWorldDoNotHideEachOther()
    {
        const ImportedMap map(world(cube) + mapEntity("func_door", {}, cube));
        QCOMPARE(map.triangles(0).size(), 12);
        QCOMPARE(map.triangles(1).size(), 12);
    }

    void randomBoxesGiveTheClosedSkinOfTheirUnion()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            QByteArray brushes;
            std::set<std::array<int, 3>> cells;
            for (int i = 0; i < 12; ++i) {
                const glm::ivec3 min{random() % 8, random() % 8, random() % 8};
                const glm::ivec3 max = min + glm::ivec3{random() % 5, random() % 5, random() % 5} + 1;
                brushes += boxBrush(min, max);
                for (int cell = 0; cell < 125; ++cell) {
                    const glm::ivec3 at = glm::min(min + glm::ivec3(cell % 5, cell / 5 % 5, cell / 25), max - 1);
                    cells.insert({at.x, at.y, at.z});
                }
            }
            int skin = 6 * int(cells.size());
            for (const auto &[x, y, z] : cells)
                skin -= 2 * int(cells.count({x + 1, y, z}) + cells.count({x, y + 1, z}) + cells.count({x, y, z + 1}));

            const ImportedMap map(world(brushes));
            QCOMPARE(map.volume(), double(cells.size()));
            QCOMPARE(map.area(), double(skin));
            QCOMPARE(openEdges(map), 0);
            for (const auto &[a, b, c] : map.triangles())
                QVERIFY(glm::dot(glm::cross(b.position - a.position, c.position - a.position), a.normal) > 0.01);
        }
    }

    void slantedBrushesMeetWithoutCracks()
    {
        std::mt19937 random(2);
        const auto point = [&] {
            const glm::ivec3 at{random() % 999, random() % 999, random() % 999};
            return "( " + toText(at).toUtf8() + " ) ";
        };
        for (int round = 0; round < 20; ++round) {
            QByteArray brushes;
            for (int i = 0; i < 4; ++i) {
                QByteArray brush = boxBrush(Vec3(i * 100), Vec3(600 + i * 100)).chopped(2) + point();
                brush += point();
                brushes += brush + point() + "a 0 0 0 1 1\n}\n";
            }
            QCOMPARE(openEdges(ImportedMap(world(brushes))), 0);
        }
    }

    void facesThatNearlyShareASurfaceLeaveNoHole()
    {
        // The slab's east side leans in by 0.01 over its length, and is flush with the cube's where they overlap.
        const QByteArray slab =
            "{\n( 63.99 1024 0 ) ( 64 0 0 ) ( 64 0 64 ) a 0 0 0 1 1" + boxBrush({0, 0, 0}, {100, 1024, 64}).sliced(1);
        for (const QByteArray &brushes : {cube + slab, slab + cube}) {
            const ImportedMap map(world(brushes));
            QCOMPARE(openEdges(map), 0);
            QCOMPARE(qRound(map.area() / side), 66);
        }
    }

    void offGridLevelHasNoHoles()
    {
        KILN_REQUIRE_CORPUS();
        QString text = contents(corpusPath("maps/q3_levels/xmas-morning-run.map"));
        text.remove(QRegularExpression("\\{\\s*patchDef2\\s*\\{[^}]*\\}\\s*\\}"));
        text.replace(QRegularExpression("\\) \\) \\S+/.*"), ") ) opaque");
        // The faces of a closed surface cancel out. What is left over is twice the area of its holes.
        Vec3 sum(0);
        for (const auto &[a, b, c] : ImportedMap(text.toUtf8()).triangles())
            sum += glm::cross(b.position - a.position, c.position - a.position);
        QCOMPARE_LT(glm::length(sum), 2);
    }

    void toolBrushesAreUnseenButKeepTheirHulls()
    {
        QByteArray brushes;
        for (const QByteArray texture : {"CLIP", "e1u1/trigger", "hint", "skip", "*waterskip"})
            brushes += boxBrush({0, 0, 0}, {8, 8, 8}, texture + " 0 0 0 1 1");
        const ImportedMap map(world(brushes), {.skipTextures = usualToolTextures()});
        QVERIFY(map.meshes.empty());
        QList<Contents> contents;
        for (const Hull &hull : map.entities[0].collision)
            contents.append(hull.contents);
        QCOMPARE(contents, QList({Contents::Clip, Contents::Trigger, Contents::Solid, Contents::Liquid}));
    }

    void invalidBrushIsAWarningAndTheRestBuilds()
    {
        QByteArrayList open = cube.split('\n');
        open.removeAt(1);
        const ImportedMap map(world(cube + open.join('\n') + boxBrush({0, 0, 0}, {8, 8, 0})
                                    + boxBrush({8, 8, 8}, {0, 0, 0}) + QByteArray(cube).replace("65", "-1.#IND00")
                                    + patch("((0 0 0 0 0))")));
        QCOMPARE(map.volume(), 64 * side);
        QCOMPARE(map.entities[0].collision.size(), 1);
        for (const char *message : {"m:10:1: warning: This brush is left out. Its faces do not close it",
                                    "m:17:1: warning: This brush is left out. It has no volume",
                                    "m:25:1: warning: This brush is left out. It has no volume",
                                    "m:33:1: warning: This brush is left out. One of its points is not a finite",
                                    "m:41:1: warning: This patch is left out"})
            KILN_VERIFY_CONTAINS(map.messages, message);
    }

    void patchCurvesAndFacesOutwards()
    {
        // A quarter of a pillar around the z axis, 64 in radius and 32 high.
        const ImportedMap map(world(patch("((64 0 0 0 0) (64 0 16 0 1) (64 0 32 0 2))"
                                          "((64 64 0 1 0) (64 64 16 1 1) (64 64 32 1 2))"
                                          "((0 64 0 2 0) (0 64 16 2 1) (0 64 32 2 2))")));
        QCOMPARE(map.triangles().size(), 16);
        const Vertex &middle = map.meshes[0].surfaces[0].vertices[9];
        QCOMPARE(toText(middle.position), "48 32 -48");
        QCOMPARE(toText(middle.normal), "0.707 0 -0.707");
        QCOMPARE(middle.uv, Vec2(1, 2));
        for (const auto &[a, b, c] : map.triangles())
            QVERIFY(glm::dot(glm::cross(b.position - a.position, c.position - a.position), a.normal) > 0);
    }
};

QTEST_GUILESS_MAIN(MapGeometryTest)
#include "map_geometry_test.moc"
