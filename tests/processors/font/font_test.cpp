#include "core/formats/font/distance_field.h"
#include "core/processors/font/character_set.h"
#include "tests/support/test_project.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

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

    void aDistanceFieldMeasuresAnyDisc()
    {
        constexpr int side = 40, spread = 5, fine = 16;
        std::mt19937 random(21);
        std::uniform_real_distribution<double> unit;
        for (int round = 0; round < 10; ++round) {
            const QPointF centre(19 + unit(random), 19 + unit(random));
            const double radius = 4 + 14 * unit(random);
            const auto depthAt = [&](double x, double y) {
                return radius - std::hypot(x - centre.x(), y - centre.y());
            };
            QImage disc(side, side, QImage::Format_Alpha8);
            for (int i = 0; i < side * side; ++i) {
                const int x = i % side, y = i / side;
                int inside = 0;
                for (int row = 0; row < fine; ++row) {
                    for (int column = 0; column < fine; ++column)
                        inside += depthAt(x + (column + 0.5) / fine, y + (row + 0.5) / fine) > 0;
                }
                disc.scanLine(y)[x] = quint8(std::min(inside, 255));
            }

            const QImage field = font::distanceField(disc, spread);
            double errors = 0;
            for (int y = 0; y < field.height(); ++y) {
                for (int x = 0; x < field.width(); ++x) {
                    const double wanted =
                        std::clamp<double>(depthAt(x - spread + 0.5, y - spread + 0.5), -spread, spread);
                    const double error = std::abs((field.constScanLine(y)[x] - 128) * spread / 128.0 - wanted);
                    QCOMPARE_LT(error, 0.4);
                    errors += error;
                }
            }
            QCOMPARE_LT(errors / (field.width() * field.height()), 0.03);
        }
    }

    void variableSymbolAndColourFontsAreDrawnAsMeant()
    {
        const TestProject project;
        project.write("defaults.kiln", R"({"font": {"size": 40, "format": "png"}})");
        const ProgramRun made =
            runProgram("python3", {checkoutPath("tests/processors/font/make_fonts.py"), project.sourceFile({})});
        QVERIFY2(made.exitCode == 0, made.transcript());
        project.import(project.sourceFile("variable.ttf"), "bold.ttf");
        project.write("bold.ttf.kiln", R"({"font": {"weight": 700}})");
        project.import(project.sourceFile("layered.ttf"), "shape.ttf");
        project.write("shape.ttf.kiln", R"({"font": {"mode": "sdf"}})");
        QCOMPARE(project.build().messages, QString());

        const auto glyphIn = [&](const char *name) { return BuiltFont(project, name).find("char", 'A'); };
        QCOMPARE(glyphIn("variable")["width"], "16");
        QCOMPARE(glyphIn("bold")["width"], "28");
        QCOMPARE(glyphIn("bold")["xadvance"], "48");
        QCOMPARE(glyphIn("symbol")["width"], "20");
        QCOMPARE(BuiltFont(project, "icons").imageOf(0xE001).width(), 20);
        for (const char *name : {"layered", "painted", "pictured"}) {
            const QImage image = BuiltFont(project, name).imageOf(u'A');
            QCOMPARE(image.size(), QSize(20, 20));
            QCOMPARE(glyphIn(name)["yoffset"], "12");
            QCOMPARE(image.pixelColor(5, 10), QColor(Qt::red));
            QCOMPARE(image.pixelColor(15, 10), QColor(Qt::blue));
        }
        QCOMPARE(BuiltFont(project, "shape").imageOf(u'A').pixelColor(14, 14), QColor(Qt::white));
    }

    void theXmlFormSaysWhatTheTextFormDoes()
    {
        const TestProject project;
        addSampleFont(project, R"("mode": "sdf")");
        KILN_BUILD(project);
        const BuiltFont text(project, "fonts/ember");
        QCOMPARE(text.lines.value("distanceField"), Fields({{"fieldType", "sdf"}, {"distanceRange", "8"}}));
        project.write("defaults.kiln", R"({"font": {"metrics": "xml"}})");
        KILN_BUILD(project);

        QMultiMap<QString, Fields> records{{QString(), Fields()}};
        QXmlStreamReader xml(project.output("fonts/ember", "fnt"));
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.attributes().isEmpty())
                continue;
            Fields fields;
            for (const QXmlStreamAttributes attributes = xml.attributes();
                 const QXmlStreamAttribute &attribute : attributes)
                fields[attribute.name().toString()] = attribute.value().toString();
            records.insert(xml.name().toString(), fields);
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(records, text.lines);
    }

    void aFontHoldsTheProjectsLettersUnlessItChooses()
    {
        const TestProject project;
        addSampleFont(project, R"("size": 20)");
        project.import(project.sourceFile("fonts/ember.ttf"), "fonts/digits.ttf");
        project.write("fonts/digits.ttf.kiln", R"({"font": {"ranges": "0-9"}})");
        project.write("foods.csv", "id,name,price\ncake,Gâteau,3\n");
        project.writeProjectFile("packages/Levels.source/menu.csv", "key,fr,ru\ntea,Thé,Чай\n");
        QCOMPARE(project.build().messages, QString());
        const auto has = [&](char16_t letter) {
            return !BuiltFont(project, "fonts/ember").find("char", letter).isEmpty();
        };
        QVERIFY(has(u'é') && !has(u'â') && !has(u'ü'));
        QCOMPARE(BuiltFont(project, "fonts/digits").lines.count("char"), 10);

        project.write("de.po", "msgid \"Door\"\nmsgstr \"Tür\"\n");
        project.write("broken.po", "msgid");
        project.write("huge.csv", {});
        QVERIFY(QFile::resize(project.sourceFile("huge.csv"), 64'000'001));
        QCOMPARE(project.state("fonts/digits"), "built");
        project.build();
        QCOMPARE(project.state("fonts/ember"), "built");
        QVERIFY(has(u'ü'));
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
