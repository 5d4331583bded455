#include "core/formats/world/space.h"
#include "tests/processors/level/glb_data.h"
#include "tests/support/test_project.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace kiln;
using namespace kiln::test;
using worlds::Box;
using worlds::Vec3;

namespace {

QStringList corpusMaps()
{
    return filesBelow(corpusPath("maps"), {"*.map"});
}

QString nameOf(const QString &map)
{
    return QFileInfo(map).baseName();
}

struct Solid
{
    Box bounds;
    double volume = 0;
};

/// In the map's own axes.
Solid measure(const GlbData &glb, const QJsonValue &mesh)
{
    Solid solid;
    for (const QJsonValue primitive : glb.json["meshes"][mesh.toInt(-1)]["primitives"].toArray()) {
        const std::vector<double> positions = glb.numbers(primitive["attributes"]["POSITION"]);
        std::vector<Vec3> corners;
        for (const double index : glb.numbers(primitive["indices"])) {
            const double *position = &positions.at(3 * size_t(index));
            solid.bounds.add(corners.emplace_back(position[0], -position[2], position[1]));
        }
        for (size_t i = 0; i < corners.size(); i += 3)
            solid.volume += glm::dot(corners[i], glm::cross(corners[i + 1], corners[i + 2])) / 6;
    }
    return solid;
}

} // namespace

/// The expected values come from exact arithmetic, by a program that shares nothing with Kiln.
class MapCorpusTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        KILN_REQUIRE_CORPUS();
        m_project.write("raw/defaults.kiln",
                        R"({ "level": { "cullHidden": false, "mergeGroups": false, "skipTextures": [] } })");
        m_project.write("usual/defaults.kiln", R"({ "level": { "definitions": "Quake.fgd", "quality": "fast" } })");
        for (const QString &file : filesBelow(corpusPath("maps"), {"*.wad", "*.lmp", "*.png", "*.fgd"}))
            m_project.import(file, QFileInfo(file).fileName());
        // The expected volumes are of brushes alone.
        const QRegularExpression patch("\\{\\s*patchDef2\\s*\\{[^}]*\\}\\s*\\}");
        for (const QString &map : corpusMaps()) {
            m_project.import(map, "usual/" + nameOf(map) + ".map");
            m_project.write("raw/" + nameOf(map) + ".map", QString::fromLatin1(contents(map)).remove(patch).toLatin1());
        }
        KILN_BUILD(m_project);
    }

    void agreesWithExactArithmetic_data()
    {
        QTest::addColumn<QString>("map");
        for (const QString &map : corpusMaps())
            QTest::newRow(qPrintable(nameOf(map))) << map;
    }

    void agreesWithExactArithmetic()
    {
        QFETCH(QString, map);
        const auto expected = QJsonDocument::fromJson(contents(map.chopped(3) + "expected.json"));
        const QString resource = "raw/" + nameOf(map);
        const QJsonArray entities = QJsonDocument::fromJson(m_project.output(resource, ".json"))["entities"].toArray();
        QJsonObject counts;
        for (const QJsonValue entity : entities)
            counts[entity["type"].toString()] = counts[entity["type"].toString()].toInt() + 1;
        QCOMPARE(counts, expected["classname_counts"].toObject());

        const QJsonValue world = expected["world"];
        QCOMPARE(entities[0]["collision"].toArray().size(), world["brush_count"].toInt());
        const Solid solid = measure(GlbData(m_project.output(resource, ".glb")), entities[0]["geometry"]["mesh"]);
        QCOMPARE_LE(std::abs(solid.volume - world["volume"].toDouble()), world["volume"].toDouble() * 1e-5);
        QCOMPARE(solid.bounds.isEmpty(), world["bbox"].isNull());
        for (int axis = 0; axis < 3 && !solid.bounds.isEmpty(); ++axis) {
            QCOMPARE_LT(std::abs(solid.bounds.min[axis] - world["bbox"]["min"][axis].toDouble()), 0.005);
            QCOMPARE_LT(std::abs(solid.bounds.max[axis] - world["bbox"]["max"][axis].toDouble()), 0.005);
        }
    }

    void everyGlbIsValid()
    {
        const QStringList files = filesBelow(m_project.path("packages/Core.generic.target"), {"*.glb"});
        QCOMPARE(files.size(), 2 * corpusMaps().size());
        QCOMPARE(gltfErrors(files), "");
    }

private:
    TestProject m_project;
};

QTEST_GUILESS_MAIN(MapCorpusTest)
#include "map_corpus_test.moc"
