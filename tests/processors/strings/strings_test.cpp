#include "core/formats/strings/language.h"
#include "core/formats/strings/translation_checks.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::strings;
using namespace kiln::test;

namespace {

const QByteArray frenchHeader = "msgid \"\"\nmsgstr \"Language: fr\\nPlural-Forms: nplurals=2; plural=(n > 1);\\n\"\n";

/// Every text as `language key=text`, or else the error.
QStringList textsOf(const QByteArray &bytes, const QString &name = u"a.csv"_s)
{
    const auto catalog = readCatalog(bytes, name, {});
    if (!catalog)
        return {catalog.error().inFile(name).toString()};
    QStringList texts;
    for (const Table &table : catalog->tables) {
        for (const Entry &entry : table.entries)
            texts << table.language + ' ' + entry.key + '=' + entry.forms.join('|');
    }
    return texts;
}

QJsonValue tableOf(const TestProject &project, const QString &name, const QString &language)
{
    return QJsonDocument::fromJson(project.output(name, '.' + language + ".json")).object();
}

} // namespace

class StringsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void sheetsAreReadAsSpreadsheetsSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = "key,en,fr\nhi,\"Hi, \"\"you\"\"\nthere\",Été\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBF" + clean);
        QTest::newRow("CRLF") << QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("UTF-16 with tabs") << QByteArray(QStringEncoder("UTF-16LE", QStringEncoder::Flag::WriteBom)(
            u"key\ten\tfr\nhi\t\"Hi, \"\"you\"\"\nthere\"\tÉté"_s));
        QTest::newRow("semicolons") << "sep=;\nkey;en;fr\nhi;\"Hi, \"\"you\"\"\nthere\";Été"_ba;
        QTest::newRow("spaces after commas") << "key, en, fr\nhi, \"Hi, \"\"you\"\"\nthere\", Été"_ba;
        QTest::newRow("title and empty rows") << QByteArray("Menu texts, draft 2,\n,,\n\n" + clean + ",,\n\n");
        QTest::newRow("title that holds a language") << QByteArray("Translated from,English\n" + clean);
        QTest::newRow("Markdown fence") << QByteArray("```csv\n" + clean + "```\n");
        QTest::newRow("names and notes")
            << ",ID, English ,Notes,Français,\n,hi,\"Hi, \"\"you\"\"\nthere\",Short,Été,\n"_ba;
    }

    void sheetsAreReadAsSpreadsheetsSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(textsOf(bytes), QStringList({"en hi=Hi, \"you\"\nthere", "fr hi=Été"}));
    }

    void anyTextSurvivesAnySeparator()
    {
        const QString letters = u"a ,;\t|\"\né語"_s;
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            QString text = u"x"_s;
            std::generate_n(std::back_inserter(text), random() % 12,
                            [&] { return letters[qsizetype(random() % letters.size())]; });
            const QString sheet =
                u"key%1en\nk%1\"%2\""_s.arg(QString(u",;\t|"[round % 4]), QString(text).replace("\"", "\"\""));
            QCOMPARE(textsOf(sheet.toUtf8()), QStringList{"en k=" + text});
        }
    }

    void faultsAreErrorsWithTheirPlace_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("open quote") << "a.csv" << "key,en\na,b\nc,\"d\n"_ba
                                    << "a.csv:3:3: error: This quote is never closed";
        QTest::newRow("bare comma") << "a.csv" << "key,en\na,Hi, you"_ba << "a.csv:2:6: error: This row has more cells";
        QTest::newRow("repeated key") << "a.csv" << "key,en\na,\"1\n2\"\na,3"_ba
                                      << "a.csv:4: error: \"a\" is already on line 2";
        QTest::newRow("no key") << "a.csv" << "key,en\n,b"_ba << "a.csv:2:1: error: This row has a text but no key";
        QTest::newRow("other data") << "a.csv" << "enemy,health\norc,10"_ba << "No row names the languages";
        QTest::newRow("only a header") << "a.csv" << "key,en\n"_ba << "It holds no strings";
        QTest::newRow("code page")
            << "a.csv" << "key,en,ru\na,Hi,\xCF\xF0\xE8"_ba
            << "a.csv:2:6: error: The text here is not valid UTF-8. Save the file as UTF-8, or set";
        QTest::newRow("cut PO") << "a.po" << QByteArray(frenchHeader + "msgid \"a\"\n")
                                << "a.po:3: error: The file ends before";
        QTest::newRow("bare quote") << "a.po" << QByteArray(frenchHeader + "msgid \"a\"b\n")
                                    << "a.po:3: error: Text in quotes";
        QTest::newRow("skipped form") << "a.po"
                                      << QByteArray(frenchHeader + "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"")
                                      << "a.po:5: error: This line should begin with one of: msgstr[0]";
        QTest::newRow("no language") << "menu.po" << "msgid \"a\"\nmsgstr \"b\""_ba << "does not say its language";
    }

    void faultsAreErrorsWithTheirPlace()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        KILN_VERIFY_CONTAINS(textsOf(bytes, name).first(), message);
    }

    void languagesAreNamedInManyWays()
    {
        const QList<std::pair<QString, QString>> tags{{"pt_br", "pt-BR"},
                                                      {"zh-hant-tw", "zh-Hant-TW"},
                                                      {"Deutsch", "de"},
                                                      {"Spanish(es-MX)", "es-MX"},
                                                      {"Portuguese (Brazil)", "pt-BR"},
                                                      {"sr@latin", "sr-latin"},
                                                      {"en_notes", ""},
                                                      {"../x", ""},
                                                      {"max", ""}};
        for (const auto &[name, tag] : tags)
            QCOMPARE(languageTag(name), tag);
        QCOMPARE(textsOf("msgid \"a\"\nmsgstr \"b\"", "pt_BR/LC_MESSAGES/menu.po"), QStringList{"pt-BR a=b"});
    }

    void theEncodingSettingNamesACodePage()
    {
        TestProject project;
        project.write("menu.csv", "key,ru\nyes,\xC4\xE0");
        project.write("menu.csv.kiln", R"({"strings": {"encoding": "windows-1251"}})");
        project.build();
        QCOMPARE(tableOf(project, "menu", "ru")["strings"]["yes"], u"Да"_s);
    }

    void aPoFileMayHaveItsOwnCharset()
    {
        QCOMPARE(textsOf("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=KOI8-R\\n\"\nmsgid \"Yes\"\nmsgstr "
                         "\"\xE4\xC1\\041\"",
                         "ru.po"),
                 QStringList{"ru Yes=Да!"});
    }

    void bareQuotesInsideAPoTextAreKept()
    {
        const QByteArray po = "msgid \"Say \"hi\"\"\nmsgstr \"Dis \\\"salut\\\"\"";
        QCOMPARE(textsOf(po, "fr.po"), QStringList{"fr Say \"hi\"=Dis \"salut\""});
        QCOMPARE(readCatalog(po, "fr.po", {})->warnings.size(), 1);
    }

    void placeholdersMustAgree()
    {
        const auto agree = [](const QString &source, const QString &translation) {
            return checkTranslations({.entries = {{.source = {source}, .forms = {translation}}}}).isEmpty();
        };
        QVERIFY(agree("{a} and {b:.2f}", "{b:.1f} et {a}"));
        QVERIFY(agree("%s has %d", "%2$d pour %1$s"));
        QVERIFY(agree("50% off, 100%% sure", "Remise de 50 %"));
        QVERIFY(!agree("%s has %d", "%d pour %s"));
        QVERIFY(!agree("Hi {name}", "Salut {nom}"));
        QVERIFY(!agree("%1 of %2", "%1"));
    }

    void aSheetGivesATableForEachLanguageAndWarnsByLine()
    {
        const TestProject project;
        project.write("menu.csv", "key,fr,en,context\nhi,Salut {nom},Hi {name},\nopen,,Open,door\n");
        project.write("menu.csv.kiln", R"({"strings": {"sourceLanguage": "en"}})");
        const BuildRun run = project.build();

        QVERIFY(run.succeeded());
        KILN_VERIFY_CONTAINS(run.messages,
                             "menu.csv:2:4: warning: The fr translation of \"hi\" has other placeholders ({nom})");
        KILN_VERIFY_CONTAINS(run.messages, "menu.csv:3:6: warning: \"open\" has no translation in fr");
        QCOMPARE(tableOf(project, "menu", "en")["strings"], QJsonObject({{"hi", "Hi {name}"}}));
        QCOMPARE(tableOf(project, "menu", "fr")["contexts"]["door"]["open"], "Open");
    }

    void poKeepsPluralsAndContextsButNotGuesses()
    {
        const TestProject project;
        project.write("game.po", frenchHeader + R"(msgctxt "verb"
msgid "Fire"
msgstr "Ti" "rer"
msgid "One pot"
msgid_plural "%d pots"
msgstr[0] "Un pot"
msgstr[1] ""
"%d pots\n"
#, c-format, fuzzy
msgid "Fire"
msgstr "Feu ?"
#~ msgid "Old"
#~ msgstr "Vieux"
)");
        const BuildRun run = project.build();
        QCOMPARE(run.diagnostics.size(), 1);
        KILN_VERIFY_CONTAINS(run.messages, "game.po:13: warning: The fr translation of \"Fire\" is marked fuzzy");

        const QJsonValue table = tableOf(project, "game", "fr");
        QCOMPARE(table["strings"], QJsonObject({{"Fire", "Fire"}, {"One pot", QJsonArray{"Un pot", "%d pots\n"}}}));
        QCOMPARE(table["contexts"]["verb"]["Fire"], "Tirer");
        QCOMPARE(table["plurals"]["rule"], "(n > 1)");
    }

    void corpusCataloguesAgreeWithGettext()
    {
        KILN_REQUIRE_CORPUS();
        const TestProject project;
        project.import(corpusPath("po"), "po");
        KILN_BUILD(project);

        const QString dump = "import gettext, json, sys\n"
                             "texts = gettext.GNUTranslations(open(sys.argv[1], 'rb'))._catalog\n"
                             "print(json.dumps({k: v for k, v in texts.items() if k and isinstance(k, str)}))";
        for (const QString &name :
             {u"godot/translation_demo_es"_s, u"godot/translation_demo_ja"_s, u"neverball/ru"_s}) {
            QCOMPARE(runProgram("msgfmt", {"-o", project.path("a.mo"), corpusPath("po/" + name + ".po")}).exitCode, 0);
            const QJsonObject expected = runProgram("python3", {"-c", dump, project.path("a.mo")}).json();
            const QJsonValue table = tableOf(project, "po/" + name, name.last(2));
            QVERIFY(!expected.isEmpty());
            for (const QString &key : expected.keys())
                QCOMPARE(table["strings"][key], expected[key]);
        }
    }
};

QTEST_GUILESS_MAIN(StringsTest)
#include "strings_test.moc"
