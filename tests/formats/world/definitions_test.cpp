#include "core/formats/world/fgd_parser.h"
#include "core/formats/world/schema_parser.h"
#include "core/formats/world/validation.h"
#include "tests/support/corpus.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace kiln;
using namespace kiln::worlds;

namespace {

Result<Definitions> read(const QByteArray &text)
{
    if (text.startsWith('{')) {
        const auto types = parseSchema(text);
        return types ? Definitions::link(*types) : types.error();
    }
    const auto file = parseFgd(text);
    return file ? Definitions::link(file->types) : file.error();
}

struct Checked
{
    QByteArray properties;
    QString messages;
    QList<Reference> references;
};

Checked check(const QByteArray &text, const QString &type, const QMap<QString, QString> &given, bool isLenient = false)
{
    const auto definitions = read(text);
    if (!definitions)
        return {.messages = definitions.error().toString()};
    Entities entities{{.name = {"it"}, .type = {type}}};
    for (const auto &[name, value] : given.asKeyValueRange())
        entities[0].properties.push_back({{name}, value});
    SourceReport report;
    validate(entities, {.definitions = *definitions, .isLenient = isLenient}, report);

    QJsonObject properties;
    for (const Property &property : entities[0].properties)
        properties[property.name.text] = property.value;
    QString messages;
    for (const Diagnostic &diagnostic : report.diagnostics())
        messages += severityName(diagnostic.severity) + ": " + diagnostic.message + '\n';
    return {QJsonDocument(properties).toJson(QJsonDocument::Compact), messages, report.references()};
}

const QByteArray schema = R"({ "format": "kiln-definitions", "version": 1, "types": {
  "thing": { "abstract": true, "properties": {
    "health": { "type": "integer", "default": 100, "minimum": 0, "maximum": 500 },
    "label": "string" } },
  "tank": { "inherits": "thing", "properties": {
    "side": { "type": "string", "choices": ["red", "blue"], "required": true },
    "speed": "number",
    "armed": { "type": "boolean", "default": false },
    "tint": { "type": "vector3", "default": [1, 1, 0.5], "maximum": 1 },
    "horn": { "type": "resource", "resourceType": "sound", "default": "sounds/horn" } } } } })";

const QByteArray fgd = R"fgd(@mapsize(-4096, 4096)
@BaseClass = Flags [ spawnflags(Flags) = [ 1 : "One" : 1  2 : "Two" : 1 ] wait(integer) : "Wait" : 3 ]
@PointClass base(flags) halfgridsnap model({{ spawnflags & 1 -> { "path": ":a()" }, ":b" }}) = lamp : "A " +
  "lamp" // A comment [ ].
[
  spawnflags(flags) = [ 2 : "Two" : 0  8 : "Eight" : 1 : "Help" ]
  style(choices) readonly : "Style" : -1 = [ -1 : "Off" 10: "Flicker" ]
  kind(choices) : "Kind" : : "Help" = [ "oil" : "Oil" "gas" : "Gas" ]
  _light(color255) : "Colour" : "255 128 0 200"
  range(float) : "Range" : "1.5"
  input TurnOn(void) : "Lights it"
])fgd";

} // namespace

class DefinitionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void propertiesComeOutTypedWithDefaults()
    {
        const Checked tank = check(schema, "tank", {{"side", "red"}, {"speed", " 1.5e1 "}, {"label", "007"}});
        QCOMPARE(tank.messages, "");
        QCOMPARE(tank.properties, R"({"armed":false,"health":100,"horn":"sounds/horn","label":"007",)"
                                  R"("side":"red","speed":15,"tint":[1,1,0.5]})");
        QCOMPARE(tank.references, QList<Reference>({{.text = "sounds/horn", .impliedType = "sound"}}));
    }

    void invalidPropertyIsExplained_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown") << "helth" << "1" << R"(not valid for the type "tank". Did you mean "health"?)";
        QTest::newRow("required") << "label" << "" << R"("it" lacks the property "side")";
        QTest::newRow("choice") << "side" << "bleu" << R"(choices: red, blue. Did you mean "blue"?)";
        QTest::newRow("fraction") << "health" << "1.5" << "1.5 is not a whole number";
        QTest::newRow("low") << "health" << "-1" << "below the minimum, 0";
        QTest::newRow("high") << "health" << "501" << "above the maximum, 500";
        QTest::newRow("component") << "tint" << "0 2 0" << "2 is above the maximum, 1";
        QTest::newRow("comma") << "speed" << "1,5" << R"("1,5" is not a number)";
        QTest::newRow("nan") << "speed" << "nan" << "not a finite number";
        QTest::newRow("overflow") << "speed" << "1e999" << "not a finite number";
        QTest::newRow("boolean") << "armed" << "maybe" << "neither true nor false";
    }

    void invalidPropertyIsExplained()
    {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QFETCH(QString, message);
        KILN_VERIFY_CONTAINS(check(schema, "tank", {{name, value}}).messages, message);
    }

    void entitiesCannotHaveUnknownOrAbstractTypes()
    {
        KILN_VERIFY_CONTAINS(check(schema, "tnak", {}).messages, R"(Did you mean "tank"?)");
        KILN_VERIFY_CONTAINS(check(schema, "thing", {}).messages, "error:");
    }

    void fgdGivesTypesDefaultsAndFlags()
    {
        const Checked lamp = check(fgd, "lamp", {{"kind", "gas"}});
        QCOMPARE(lamp.messages, "");
        QCOMPARE(lamp.properties,
                 R"({"_light":[255,128,0,200],"kind":"gas","range":1.5,"spawnflags":9,"style":-1,"wait":3})");
    }

    void mapsMayOverruleAnFgdButNotBreakIt()
    {
        const QMap<QString, QString> given{{"wait", "0.5"}, {"style", "32"}, {"extra", "x"}, {"range", ""}};
        const Checked lenient = check(fgd, "lamp", given, true);
        QCOMPARE(lenient.messages.count("warning:"), 3);
        QCOMPARE(lenient.messages.count("error:"), 0);
        KILN_VERIFY_CONTAINS(lenient.properties, R"("extra":"x","range":1.5,"spawnflags":9,"style":32,"wait":0.5)");
        QCOMPARE(check(fgd, "lamp", given).messages.count("error:"), 4);
        KILN_VERIFY_CONTAINS(check(fgd, "lamp", {{"wait", "soon"}}, true).messages, "error:");
    }

    void nearerBaseWinsInADiamond()
    {
        const QByteArray diamond = R"(@BaseClass = D [ x(integer) : "" : 1  y(integer) : "" : 1 ]
            @BaseClass base(D) = B [ y(integer) : "" : 2 ]
            @BaseClass base(D) = C [ x(integer) : "" : 3  y(integer) : "" : 3 ]
            @PointClass base(B, C) = a [])";
        QCOMPARE(check(diamond, "a", {}).properties, R"({"x":3,"y":2})");
    }

    void readsQuakesFgd()
    {
        KILN_REQUIRE_CORPUS();
        const QByteArray text = test::contents(test::corpusPath("maps/fgd/Quake.fgd"));
        const auto definitions = read(text);
        QVERIFY(definitions);
        QCOMPARE(definitions->typeNames().size(), text.count("\n@PointClass") + text.count("\n@SolidClass"));
        QCOMPARE(check(text, "light", {{"light", "250"}}).properties,
                 R"({"light":250,"spawnflags":0,"style":0,"wait":1})");
    }

    void brokenDefinitionsNameThePlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("message");
        const QString start = "{types:{a:{properties:{p:";
        QTest::newRow("kind") << start + "'intger'}}}}" << 26 << R"(Did you mean "integer"?)";
        QTest::newRow("key") << start + "{defualt:1}}}}}" << 27 << R"(Did you mean "default"?)";
        QTest::newRow("default") << start + "{type:'number',maximum:1,default:2}}}}}" << 59 << "above the maximum";
        QTest::newRow("version") << "{version:2,types:{}}" << 10 << "newer Kiln";
        QTest::newRow("base") << "{types:{tank:{},a:{inherits:'tnk'}}}" << 29 << R"(Did you mean "tank"?)";
        QTest::newRow("cycle") << "{types:{a:{inherits:'b'},b:{inherits:['a']}}}" << 39 << "a → b → a";
        QTest::newRow("fgd syntax") << "@PointClass = a [ x(integer : 1 ]" << 29 << "Expected \")\"";
        QTest::newRow("fgd cut short") << "@PointClass = a [" << 18 << "The file ends";
    }

    void brokenDefinitionsNameThePlace()
    {
        QFETCH(QString, text);
        QFETCH(int, column);
        QFETCH(QString, message);
        const auto definitions = read(text.toUtf8());
        QVERIFY(!definitions);
        KILN_VERIFY_CONTAINS(definitions.error().message, message);
        QCOMPARE(definitions.error().position.column, column);
    }

    void deepInheritanceIsRefused()
    {
        QByteArray text = "@PointClass = t5000 []";
        for (int i = 0; i < 5000; ++i)
            text += u"@PointClass base(t%1) = t%2 []"_s.arg(i + 1).arg(i).toUtf8();
        KILN_VERIFY_CONTAINS(check(text, "t0", {}).messages, "more than 64 levels");
    }
};

QTEST_GUILESS_MAIN(DefinitionsTest)
#include "definitions_test.moc"
