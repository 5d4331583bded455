#include "core/formats/world/group_importer.h"
#include "core/formats/world/hierarchy.h"
#include "core/formats/world/tree_writer.h"
#include "tests/support/corpus.h"

#include <QStringEncoder>

using namespace kiln;
using namespace kiln::worlds;

namespace {

/// The tree, after any messages.
QString build(const QByteArray &xml)
{
    SourceReport report;
    const Entities entities = importGroup(xml, report);
    QString text;
    for (const Diagnostic &diagnostic : report.diagnostics())
        text += diagnostic.inFile("g").toString() + '\n';
    return report.hasErrors() ? text : text + writeTree(reordered(entities, parentsFirst(entities)));
}

const QString tank = R"(<group>
  <entity name="turret" parent="tank" type="weapon" position="0, 1.5, -2e0" orientation="0,3,0,4" visible="false">
    <property name="range">
      80.5
    </property>
  </entity>
  <entity name="tank" parent="" type="vehicle" render-object="models/tank" position="0,0,0" orientation="0,0,0,1">
    <property name="motto" value="&quot;Zoë&quot; &amp; co"/>
  </entity>
</group>)";

} // namespace

class GroupImporterTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void writesTheRootFirst()
    {
        QCOMPARE(build(tank.toUtf8()),
                 R"({"format":"kiln-entities","version":1,"entities":[)"
                 "\n"
                 R"({"name":"tank","type":"vehicle","parent":null,"location":[0,0,0],"orientation":null,)"
                 R"("geometry":{"resource":"models/tank"},"visible":true,"bounds":null,)"
                 "\"properties\":{\"motto\":\"\\\"Zoë\\\" & co\"}},"
                 "\n"
                 R"({"name":"turret","type":"weapon","parent":0,"location":[0,1.5,-2],"orientation":[0,0.6,0,0.8],)"
                 R"("geometry":null,"visible":false,"bounds":null,"properties":{"range":"80.5"}})"
                 "\n]}\n");
    }

    void readsFilesAsEditorsSaveThem()
    {
        const QString expected = build(tank.toUtf8());
        const QString declared = "\n<?xml version='1.0' encoding='UTF-16'?><!-- <entity a='b'> -->" + tank;
        QCOMPARE(build(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom).encode(declared)),
                 expected);
        QCOMPARE(build("\xEF\xBB\xBF" + tank.toUtf8().replace("\n", "\r\n")), expected);
        QCOMPARE(build(declared.toUtf8()), expected);
        QCOMPARE(build("<?xml version='1.0' encoding='ISO-8859-1'?>" + tank.toLatin1()), expected);
        KILN_VERIFY_CONTAINS(build(tank.toLatin1()), "8:43: error: The text here is not valid UTF-8");
    }

    void reportsEveryFaultInOnePass()
    {
        const QStringList lines = build(R"(<group>
<entity name="pier" type="t"/>
<entity name="crane" type="t" parent="peir"/>
<entity name="boat" type="t"/>
<entity name="a" type="t" parent="b"/><entity name="b" type="t" parent="a"/>
<entity name="pier" type="t" parent="boat"/>
<entity name="c" type="t" parent="pier" position="1,5,0,2"
        orientation="0,0,0,0" visibel="1">
  <property name="p" value="1"/> <![CDATA[ ]]> <property name="p">2</property>
  <propery/>
</entity>
<entity name="d" parent="pier" position="0,inf,0" orientation="0,x,0,1"/>
</group>)")
                                      .split('\n', Qt::SkipEmptyParts);
        const QStringList expected{
            R"(g:3:31: error: "crane" has the parent "peir", which is not in this group. Did you mean "pier"?)",
            R"(g:4:1: error: "boat" has no parent, but the group's root is already "pier", on line 2.)",
            R"(g:5:27: error: The parent of "a" makes a cycle: a → b → a.)",
            R"(g:6:9: error: The name "pier" is already used on line 2.)",
            R"(g:7:41: error: The attribute position of "c" is not valid. "1,5,0,2" has 4 numbers where 3 belong.)",
            R"(g:8:9: error: The attribute orientation of "c" is not valid. A zero quaternion)",
            R"(render-object. Did you mean "visible"?)",
            R"(g:9:58: error: "c" already has the property "p", on line 9.)",
            R"(elements. Did you mean "property"?)",
            R"(g:12:1: error: "d" needs a type attribute.)",
            R"(g:12:32: error: The attribute position of "d" is not valid. "inf" is not a finite number.)",
            R"(g:12:51: error: The attribute orientation of "d" is not valid. "x" is not a number.)"};
        QVERIFY2(lines.size() == expected.size(), qUtf8Printable(lines.join('\n')));
        for (qsizetype i = 0; i < lines.size(); ++i)
            KILN_VERIFY_CONTAINS(lines[i], expected[i]);
    }

    void refusesWhatIsNotAGroup()
    {
        KILN_VERIFY_CONTAINS(build("<group/>"), "g:1:1: error: This group has no root");
        KILN_VERIFY_CONTAINS(build("<group><entity name='a' type='t' parent='a'/></group>"), "no root");
        KILN_VERIFY_CONTAINS(build("<scene/>"), "must be <group>, not <scene>");
        KILN_VERIFY_CONTAINS(build(""), "The file is empty");
        KILN_VERIFY_CONTAINS(build("<group><entity name=“a”/></group>"), "Replace the curly quotes");
        KILN_VERIFY_CONTAINS(build("<group><entity name='a & b'/></group>"), "Write & as &amp;");
        KILN_VERIFY_CONTAINS(build("<group><entity name='R&D'/></group>"), "Write & as &amp;");
        KILN_VERIFY_CONTAINS(build("<group><entity name='a' position='1,5 2 3'/></group>"), "decimals with a point");
        KILN_VERIFY_CONTAINS(build("\n<group>\n<entity></group>"), "g:3:");
        KILN_VERIFY_CONTAINS(build("<!DOCTYPE group [<!ENTITY a 'b'>]><group>&a;</group>"), "does not expand");
    }

    void aDeclaredEncodingCounts()
    {
        const QByteArray xml =
            "<?xml version='1.0' encoding='windows-1251'?><group><entity name='N' type='t'/></group>";
        KILN_VERIFY_CONTAINS(build(QByteArray(xml).replace("N", "\xCC\xE8\xF0")), "Мир");
        KILN_VERIFY_CONTAINS(build(QByteArray(xml).replace("N", "Мир")), "is said to be windows-1251");
    }

    void placedRootIsAWarning()
    {
        const QString text = build("<group><entity name='a' type='t' position='1,0,0'/></group>");
        KILN_VERIFY_CONTAINS(text, R"(g:1:34: warning: The position of "a" is ignored)");
        KILN_VERIFY_CONTAINS(text, R"("location":[0,0,0])");
    }

    void anyOrderGivesTheSameParents()
    {
        std::mt19937 random(5);
        std::vector<int> parents{-1};
        QStringList lines{"<entity name='0' type='t'/>"};
        for (int i = 1; i < 300; ++i) {
            parents.push_back(int(random() % i));
            lines.append(u"<entity name='%1' type='t' parent='%2'/>"_s.arg(i).arg(parents.back()));
        }
        std::shuffle(lines.begin(), lines.end(), random);
        const QString tree = build("<group>" + lines.join('\n').toUtf8() + "</group>");
        const QJsonArray entities = QJsonDocument::fromJson(tree.toUtf8())["entities"].toArray();
        QCOMPARE(entities.size(), 300);
        QCOMPARE(entities[0]["name"], "0");
        for (int i = 1; i < entities.size(); ++i) {
            const int parent = entities[i]["parent"].toInt();
            QVERIFY(parent < i);
            QCOMPARE(entities[parent]["name"].toString().toInt(), parents[entities[i]["name"].toString().toInt()]);
        }
    }

    void chainOfAHundredThousandNeedsNoStack()
    {
        constexpr int count = 100'000;
        QByteArray linked;
        QByteArray nested;
        for (int i = count - 1; i > 0; --i) {
            const QByteArray start = "<entity type='t' name='" + QByteArray::number(i);
            linked += start + "' parent='" + QByteArray::number(i - 1) + "'/>";
            nested += start + "'>";
        }
        KILN_VERIFY_CONTAINS(build("<group>" + linked + "<entity name='0' type='t'/></group>").right(200),
                             R"({"name":"99999","type":"t","parent":99998)");
        KILN_VERIFY_CONTAINS(
            build("<group>" + nested + QByteArray("</entity>").repeated(count - 1) + "</group>").right(200),
            R"({"name":"1","type":"t","parent":99997)");
        KILN_VERIFY_CONTAINS(build("<group>" + linked + "<entity name='0' type='t' parent='99999'/></group>"),
                             "99993 → 99992 → … → 99999");
    }

    void faultOnEveryLineGivesABoundedLog()
    {
        const QString text = build("<group>" + QByteArray("<entity name='a' type='t'/>\n").repeated(1001) + "</group>");
        QCOMPARE(text.count('\n'), SourceReport::maxPerSeverity + 1);
        KILN_VERIFY_CONTAINS(text.right(50), "Errors not shown: 1000.");
    }
};

QTEST_GUILESS_MAIN(GroupImporterTest)
#include "group_importer_test.moc"
