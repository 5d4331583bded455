#include "tests/support/test_project.h"

#include <QJsonDocument>

using namespace kiln::test;

namespace {

const QByteArray tank = R"(<group>
  <entity name="tank" type="vehicle" position="0,0,0" orientation="0,0,0,1">
    <property name="armour" value="120"/>
  </entity>
</group>)";

QJsonObject rootProperties(const TestProject &project)
{
    return QJsonDocument::fromJson(project.output("units/tank"))["entities"][0]["properties"].toObject();
}

} // namespace

class EntitiesProcessorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void definitionsAndTheirIncludesAreTracked()
    {
        const TestProject project;
        project.write("units/tank.entities", tank);
        KILN_BUILD(project);
        QCOMPARE(rootProperties(project), QJsonObject({{"armour", "120"}}));

        project.write("defaults.kiln", R"({ "entities": { "definitions": "rules/game.fgd" } })");
        project.writeProjectFile("rules/game.fgd", "@include \"base.fgd\" @PointClass base(Armoured) = vehicle []");
        project.writeProjectFile("rules/base.fgd", "@include \"game.fgd\" @BaseClass = Armoured [ armour(integer) ]");
        KILN_BUILD(project);
        QCOMPARE(rootProperties(project), QJsonObject({{"armour", 120}}));

        project.writeProjectFile("rules/base.fgd", "@BaseClass = Armoured [ armor(integer) ]");
        KILN_VERIFY_CONTAINS(project.reason("units/tank"), "base.fgd");
        const BuildRun run = project.build();
        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.messages, "units/tank.entities:3:15: error:");
        KILN_VERIFY_CONTAINS(run.messages, R"(Did you mean "armor"?)");
    }

    void brokenDefinitionsAreNamed()
    {
        const TestProject project;
        project.write("units/tank.entities", tank);
        project.write("units/defaults.kiln", R"({ "entities": { "definitions": "types.json" } })");
        KILN_VERIFY_CONTAINS(project.build().messages, R"(The setting definitions names "types.json")");
        project.write("units/types.json", "{\n\"typse\": {} }");
        KILN_VERIFY_CONTAINS(project.build().messages, "units/types.json:2:1: error:");
    }

    void renderObjectIsCheckedForEachPlatform()
    {
        const TestProject project({"pc", "ps3"});
        project.writeProjectFile("pipeline.json", R"({ "entities": { "processor": "entities" },
                                                       "mesh": { "processor": "copy", "type": "model" } })");
        project.write("tank.entities", "<group>\n<entity name='a' type='t' render-object='models/hull'/></group>");
        project.write("models/hull.pc.mesh", "hull");
        QVERIFY(project.build({"-t", "pc"}).succeeded());

        const BuildRun run = project.build({"-t", "ps3"});
        QCOMPARE(run.exitCode, 1);
        KILN_VERIFY_CONTAINS(run.messages, "tank.entities:2:27: error:");
        KILN_VERIFY_CONTAINS(run.messages, "models/hull");

        project.write("models/hull.mesh", "hull");
        KILN_BUILD(project);
        project.write("models/hull.mesh", "another hull");
        QCOMPARE(project.state("tank", "ps3"), "built");
    }
};

QTEST_GUILESS_MAIN(EntitiesProcessorTest)
#include "entities_processor_test.moc"
