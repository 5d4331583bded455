#include "core/formats/workbook/number_format.h"
#include "core/formats/workbook/workbook.h"
#include "tests/support/test_project.h"

#include <KZip>

#include <QBuffer>

using namespace kiln;
using namespace kiln::test;
using namespace kiln::workbook;

namespace {

QByteArray zipped(const QMap<QString, QString> &parts)
{
    QBuffer buffer;
    KZip zip(&buffer);
    zip.open(QIODevice::WriteOnly);
    for (const auto &[path, text] : parts.asKeyValueRange())
        zip.writeFile(path, text.toUtf8());
    zip.close();
    return buffer.data();
}

QByteArray xlsx(const QString &rows)
{
    const auto link = [](const QString &type, const QString &target) {
        return u"<Relationships><Relationship Id='a' Type='x/%1' Target='%2'/></Relationships>"_s.arg(type, target);
    };
    return zipped({{"_rels/.rels", link("officeDocument", "xl/book.xml")},
                   {"xl/_rels/book.xml.rels", link("worksheet", "/xl/one.xml")},
                   {"xl/book.xml", "<workbook xmlns:r='r'><sheets><sheet name='One' r:id='a'/></sheets></workbook>"},
                   {"xl/one.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}});
}

QByteArray ods(const QString &tables)
{
    return zipped(
        {{"content.xml", "<o:document-content xmlns:o='office' xmlns:t='table' xmlns:x='text'><o:body><o:spreadsheet>"
                             + tables + "</o:spreadsheet></o:body></o:document-content>"}});
}

/// From rows that semicolons separate, and cells that commas do.
QString odsTable(const QString &name, const QString &cells)
{
    QString xml = "<t:table t:name='" + name + "'>";
    for (const QString &row : cells.split(';'))
        xml += "<t:table-row><t:table-cell><x:p>" + row.split(',').join("</x:p></t:table-cell><t:table-cell><x:p>")
               + "</x:p></t:table-cell></t:table-row>";
    return xml + "</t:table>";
}

/// The first sheet, or the error.
QString csvOf(const QByteArray &bytes)
{
    const auto book = readWorkbook(bytes);
    return book ? QString::fromUtf8(book->sheets.at(0).toCsv()) : book.error().inFile("a").toString();
}

} // namespace

class WorkbookTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyCorpusSheetEqualsLibreOfficesExport()
    {
        KILN_REQUIRE_CORPUS();
        qsizetype compared = 0;
        for (const QString &file : filesBelow(corpusPath("editors/xlsx"), {"*.xlsx"})) {
            const auto book = readWorkbook(contents(file));
            QVERIFY2(book, qUtf8Printable(file));
            for (const Sheet &sheet : book->sheets) {
                const QString truth = file.chopped(5) + '-' + sheet.name + ".csv";
                compared += QFile::exists(truth);
                QByteArray expected = QFile::exists(truth) ? contents(truth) : QByteArray();
                // LibreOffice loses the text of a cell that has a value as well.
                expected.replace("1,+,,,RQ11610", "1,+,,1.,RQ11610");
                QCOMPARE(QString(truth + sheet.toCsv()), QString(truth + expected));
            }
        }
        QCOMPARE(compared, filesBelow(corpusPath("editors/xlsx"), {"*.csv"}).size());
    }

    void numbersAreAsTheirFormatsShowThem()
    {
        const QList<std::tuple<const char *, double, const char *>> cases{
            {"General", 0.1 + 0.2, "0.3"},
            {"General", -1234567890123, "-1234567890123"},
            {"@", -2.5, "-2.5"},
            {"0", 2.5, "3"},
            {"0.00", 1.005, "1.01"},
            {"0.00", -0.001, "0.00"},
            {"000", 7, "007"},
            {"#.##", 0.5, ".5"},
            {"#,##0.00", -1234567.891, "-1,234,567.89"},
            {"#,##0,\"k\"", 1234567, "1,235k"},
            {"0.0%", 0.125, "12.5%"},
            {"0.00E+00", 0.00012345, "1.23E-04"},
            {"0.0E+0", 9.99, "1.0E+1"},
            {"##0.0E+0", 12345, "12.3E+3"},
            {"0;[Red](0);\"none\"", -4, "(4)"},
            {"0;(0);\"none\"", 0, "none"},
            {"[$€-407]\\ 0.00_)", 3, "€ 3.00"},
            {"\"hp \"General", 12, "hp 12"},
            {"000-00", 1234, "012-34"},
            {"[>=100]\"many\";0", 250, "many"},
            {"[>=100]\"many\";0", 25, "25"},
            {"# ?/?", 1.75, "1 3/4"},
            {"?/8", 0.25, "2/8"},
            {"yyyy\\-mm\\-dd", 45351, "2024-02-29"},
            {"ddd d mmm yy", 45351, "Thu 29 Feb 24"},
            {"dd/mm/yyyy h:mm AM/PM", 45351.5625, "29/02/2024 1:30 PM"},
            {"[h]:mm:ss", 1.5, "36:00:00"},
            {"mm:ss.0", 61.25 / 86400, "01:01.3"},
            {"yyyy-mm-dd", 1, "1900-01-01"}};
        for (const auto &[code, number, shown] : cases)
            QCOMPARE(NumberFormat(code).show(number, Epoch::From1900), shown);
        QCOMPARE(NumberFormat::builtIn(14).show(0, Epoch::From1904), "1904-01-01");
        QCOMPARE(NumberFormat("0;0;0;\"<\"@\">\"").show("a"), "<a>");
    }

    void anOpenDocumentsCellsAreAsShown()
    {
        QCOMPARE(csvOf(ods(R"(<t:table t:name='A'><t:table-header-rows><t:table-row t:number-rows-repeated='2'>
            <t:table-cell t:number-columns-repeated='2' o:value='0.5'><x:p>50%</x:p></t:table-cell>
            <t:table-cell t:number-columns-repeated='16000'/></t:table-row></t:table-header-rows>
            <t:table-row><t:table-cell><o:annotation><x:p>Note</x:p></o:annotation>
            <x:p>a <x:s x:c='2'/><x:span>"b"</x:span></x:p><x:p>c<x:tab/>d</x:p></t:table-cell>
            <t:covered-table-cell><x:p>Hidden</x:p></t:covered-table-cell><t:table-cell o:value-type='float' o:value='7'/></t:table-row>
            <t:table-row t:number-rows-repeated='1048000'><t:table-cell t:number-columns-repeated='16384'/></t:table-row></t:table>)")),
                 "50%,50%,\n50%,50%,\n\"a   \"\"b\"\"\nc\td\",,7\n");
    }

    void whatCannotBeReadSaysWhy()
    {
        const QByteArray whole = xlsx("<row><c t='b'><v>1</v></c><c t='str'><f>A1</f><v>yes</v></c></row>");
        QCOMPARE(csvOf(whole), "TRUE,yes\n");
        KILN_VERIFY_CONTAINS(csvOf(whole.first(whole.size() / 2)), "error:");
        KILN_VERIFY_CONTAINS(csvOf("key,en"), "It is not a workbook");
        KILN_VERIFY_CONTAINS(csvOf(xlsx("<row>")), "The workbook is damaged");
        KILN_VERIFY_CONTAINS(csvOf(xlsx("<row><c t='s'><v>4</v></c></row>")), "a cell's text is missing");
        KILN_VERIFY_CONTAINS(csvOf(xlsx("<row r='3'><c r='B3'><f>1+1</f><v/></c></row>")),
                             "a:3:2: error: In the sheet \"One\": This formula was saved without");
        KILN_VERIFY_CONTAINS(csvOf(xlsx("<row r='1048576'><c r='XFD1048576'><v>1</v></c></row>")),
                             "more than 10000000 cells");
        KILN_VERIFY_CONTAINS(readWorkbook(xlsx("<row><c t='e'><v>#REF!</v></c></row>"))->warnings.value(0).message,
                             "shows the error #REF!");
    }

    void tablesMergeAndOtherSheetsShipWhole()
    {
        const TestProject project;
        const QString menu = odsTable("Menu", "key,en,fr;play,Play,Jouer");
        project.write("game.ods",
                      ods(menu + odsTable("Items (old)", "id,hp;axe,5") + odsTable("Quests", "key,en,de;go,Go,Geh")
                          + odsTable("武器", "a") + odsTable("_notes", "secret") + odsTable("Empty", "")));
        project.write("saved.xlsx", xlsx("<row><c><v>1</v></c></row>"));
        project.write("saved.csv", "2\n");
        const BuildRun run = project.build();
        QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
        KILN_VERIFY_CONTAINS(run.messages,
                             "game.ods:2:2: warning: In the sheet \"Quests\": \"go\" has no translation in fr");

        QCOMPARE(project.outputFiles("game").size(), 5);
        QCOMPARE(QJsonDocument::fromJson(project.output("game", ".fr.json"))["strings"],
                 QJsonObject({{"play", "Jouer"}, {"go", "Go"}}));
        QCOMPARE(QJsonDocument::fromJson(project.output("game", ".de.json"))["strings"],
                 QJsonObject({{"play", "Play"}, {"go", "Geh"}}));
        QCOMPARE(project.output("game", ".Items_old_.csv"), "id,hp\naxe,5\n");
        QCOMPARE(project.output("game", ".sheet2.csv"), "a\n");
        QCOMPARE(project.output("saved", ".csv"), "2\n");

        project.write("game.ods", ods(menu + odsTable("Again", "key,en;play,Go")));
        KILN_VERIFY_CONTAINS(project.build().messages,
                             "In the sheet \"Again\": \"play\" is already in row 2 of \"Menu\"");
    }
};

QTEST_GUILESS_MAIN(WorkbookTest)
#include "workbook_test.moc"
