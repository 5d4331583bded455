#include "core/processors/font/character_set.h"
#include "tests/support/test_project.h"

#include <QRegularExpression>

using namespace kiln;
using namespace kiln::test;

namespace {

using Fields = QMap<QString, QString>;

/// A built font whose pages are PNG files.
struct BuiltFont
{
    QMultiMap<QString, Fields> lines;
    QString folder;

    BuiltFont(const TestProject &project, const QString &name) : folder(project.path("packages/Core.generic.target/"))
    {
        static const QRegularExpression field(u"(\\w+)=(\"[^\"]*|\\S*)"_s);
        for (const QString &line : QString::fromUtf8(project.output(name, "fnt")).split('\n')) {
            Fields fields;
            for (const auto &match : field.globalMatch(line))
                fields[match.captured(1)] = match.captured(2).remove('"');
            lines.insert(line.section(' ', 0, 0), fields);
        }
    }

    [[nodiscard]] Fields find(const QString &kind, int id) const
    {
        const QList<Fields> all = lines.values(kind);
        return all.value(std::ranges::find(all, id, [](const Fields &fields) { return fields["id"].toInt(); })
                         - all.begin());
    }

    [[nodiscard]] static QRect rectOf(const Fields &glyph)
    {
        return {glyph["x"].toInt(), glyph["y"].toInt(), glyph["width"].toInt(), glyph["height"].toInt()};
    }

    [[nodiscard]] QImage imageOf(char16_t character) const
    {
        const Fields glyph = find("char", character);
        return QImage(folder + find("page", glyph["page"].toInt())["file"]).copy(rectOf(glyph));
    }

    [[nodiscard]] int kerning(char16_t first, char16_t second) const
    {
        for (const Fields &pair : lines.values("kerning")) {
            if (pair["first"].toInt() == first && pair["second"].toInt() == second)
                return pair["amount"].toInt();
        }
        return 0;
    }
};

void addSampleFont(const TestProject &project, const QByteArray &settings)
{
    project.import(checkoutPath("resources/sample/packages/Core.source/fonts/ember.ttf"), "fonts/ember.ttf");
    project.write("fonts/ember.ttf.kiln", R"({"font": {SETTINGS, "format": "png"}})"_ba.replace("SETTINGS", settings));
}

} // namespace

class FontTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void corpusFontsMeasureAsPillowMeasuresThem()
    {
        KILN_REQUIRE_CORPUS();
        const QString measure =
            "import json, sys\nfrom PIL import ImageFont\n"
            "font = ImageFont.truetype(sys.argv[1], 640)\n"
            "mask = font.getmask('R')\n"
            "kerning = (font.getlength('AV') - font.getlength('A') - font.getlength('V')) / 10\n"
            "print(json.dumps({'kerning': kerning, 'advance': font.getlength('R') / 10, 'ink': sum(mask) / 255 / 100, "
            "'top': font.getbbox('R')[1] / 10}))";
        const TestProject project;
        const QStringList sources =
            filesBelow(corpusPath("fonts"), {"*.ttf", "*.otf"}) + filesBelow(corpusPath("game/fonts"), {"*.ttf"});
        QCOMPARE(sources.size(), 3);
        for (const QString &source : sources)
            project.import(source, QFileInfo(source).fileName());
        project.write("defaults.kiln", R"({"font": {"size": 64, "format": "png"}})");
        QCOMPARE(project.build().messages, QString());

        for (const QString &source : sources) {
            const BuiltFont font(project, QFileInfo(source).baseName());
            const QJsonObject expected = runProgram("python3", {"-c", measure, source}).json();
            const QImage image = font.imageOf(u'R');
            double ink = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                ink += image.pixelColor(i % image.width(), i / image.width()).alphaF();

            QCOMPARE(font.lines.count("char"), 95);
            QCOMPARE_LE(std::abs(font.find("char", 'R')["xadvance"].toInt() - expected["advance"].toDouble()), 0.6);
            QCOMPARE_LE(std::abs(font.find("char", 'R')["yoffset"].toInt() - expected["top"].toDouble()), 1.5);
            QCOMPARE_LE(std::abs(ink / expected["ink"].toDouble() - 1), 0.08);
            QCOMPARE_LE(std::abs(font.kerning(u'A', u'V') - expected["kerning"].toDouble()), 0.6);
        }
        QCOMPARE(project.kiln({"verify"}).exitCode, 0);
    }

    void kerningComesFromTheGposTable()
    {
        // The font moves V towards A by 90 thousandths of the em.
        const TestProject project;
        addSampleFont(project, R"("size": 100)");
        KILN_BUILD(project);
        QCOMPARE(BuiltFont(project, "fonts/ember").kerning(u'A', u'V'), -9);
        QCOMPARE(BuiltFont(project, "fonts/ember").kerning(u'H', u'H'), 0);
    }

    void glyphsSpillOntoMorePagesAndNeverTouch()
    {
        const TestProject project;
        addSampleFont(project, R"("maxSize": 100)");
        KILN_BUILD(project);

        const BuiltFont font(project, "fonts/ember");
        QCOMPARE_GT(font.lines.count("page"), 2);
        QCOMPARE(project.outputFiles("fonts/ember").size(), font.lines.count("page") + 1);
        const QList<Fields> glyphs = font.lines.values("char");
        for (const Fields &glyph : glyphs) {
            const QRect rect = BuiltFont::rectOf(glyph);
            QVERIFY(rect.isEmpty() || QRect(0, 0, 100, 100).contains(rect));
            for (const Fields &other : glyphs)
                QVERIFY(rect.isEmpty() || other == glyph || other["page"] != glyph["page"]
                        || !rect.adjusted(-1, -1, 1, 1).intersects(BuiltFont::rectOf(other)));
        }
    }

    void aDistanceFieldRisesEvenlyThroughTheOutline()
    {
        const TestProject project;
        addSampleFont(project, R"("size": 100, "mode": "sdf", "spread": 8, "ranges": "I")");
        KILN_BUILD(project);

        const QImage stem = BuiltFont(project, "fonts/ember").imageOf(u'I');
        const auto valueAt = [&](int x) { return stem.pixelColor(x, stem.height() / 2).alpha(); };
        QCOMPARE_LT(valueAt(7), 128);
        QCOMPARE_GT(valueAt(9), 128);
        for (int x = 2; x < 12; ++x)
            QCOMPARE_LE(std::abs(valueAt(x + 1) - valueAt(x) - 16), 4);
    }

    void stringTablesChooseGlyphsAndAreTracked()
    {
        const TestProject project;
        addSampleFont(project, R"("ranges": [], "strings": "text")");
        project.write("text/menu.csv", "key,en,fr\nzzz,Tea,Thé\n");
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(BuiltFont(project, "fonts/ember").lines.count("char"), 5);

        project.write("text/ru.po", "msgid \"Tea\"\nmsgstr \"Чай\"\n");
        QCOMPARE(project.state("fonts/ember"), "stale");
        const BuildRun run = project.build();
        QVERIFY(run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages,
                             "text/ru.po:2: warning: The font fonts/ember.ttf has no glyph for Ч (U+0427)");
    }

    void rangesAreWrittenInManyWays()
    {
        for (const char *text : {"A-C", "65-67", "0x41-0x43", "U+0041-U+0043", "u+41-43", "A, B .. C"})
            QCOMPARE(*font::parseRanges(text), std::vector<char32_t>({'A', 'B', 'C'}));
        QCOMPARE(font::parseRanges("0-9")->size(), 10);
        QCOMPARE(font::parseRanges("0-127")->size(), 95);
        KILN_VERIFY_CONTAINS(font::parseRanges("cyrilic").error().message, "Did you mean \"cyrillic\"?");
        QVERIFY(!font::parseRanges("Z-A"));
        QVERIFY(!font::parseRanges("0-99999999"));
    }

    void aDamagedFontOrAnEmptyResultFails()
    {
        const TestProject project;
        addSampleFont(project, R"("ranges": "greek")");
        project.write("cut.ttf", contents(project.sourceFile("fonts/ember.ttf")).chopped(200));
        project.write("words.otf", "This is no font.");

        const BuildRun run = project.build();
        QCOMPARE(run.failed, 3);
        KILN_VERIFY_CONTAINS(run.messages, "none of the characters wanted");
        KILN_VERIFY_CONTAINS(run.messages, "cut.ttf: error: The file ends before");
        KILN_VERIFY_CONTAINS(run.messages, "words.otf: error: It is not a TrueType");
    }
};

QTEST_GUILESS_MAIN(FontTest)
#include "font_test.moc"
