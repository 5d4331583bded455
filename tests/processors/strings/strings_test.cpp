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
        QTest::newRow("empty") << "a.csv" << "\n"_ba << "The file is empty";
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

    void sheetsOfDataAreNoStringTables()
    {
        for (const char *sheet :
             {"enemy,health\norc,10", "id,name,hp,mp,it\npotion,Potion,50,0,3", "id,en,hp\nbat,3,5",
              "id,cat\naxe,weapon", "from,to\ncave,town", "No,Name,Type\n1,Bat,Air",
              "id,name,cat,price\naxe,Axe,tool,5", "key,value\nspeed,3", "code,language\nen,English\nfr,French",
              "1,2,3\n4,5,6", "name,note\nbat,\"open", "id,name\n1,Caf\xE9", "one"})
            QVERIFY2(textsOf(sheet).isEmpty(), sheet);
        for (const char *sheet : {"No,Key,English\n1,a,Hi", "ID,Key,en\n1,a,Hi", "No.,Label,en\n1,a,Hi",
                                  "No,Label,en\n1,a,Hi", "id,en,speaker\na,Hi,Zoe", "key,en,no\na,Hi,1"})
            QCOMPARE(textsOf(sheet), QStringList{"en a=Hi"});
        QCOMPARE(textsOf("key,no,it\na,Hei,Ciao"), QStringList({"no a=Hei", "it a=Ciao"}));

        const TestProject project;
        const QByteArray items = "\xEF\xBB\xBF"
                                 "id;name;it\r\npotion;Potion;3\r\n";
        project.write("items.csv", items);
        project.write("words.csv", "key,en\na,Hi\n");
        project.write("words.csv.kiln", R"({"strings": {"content": "data"}})");
        project.write("tongan.csv", "id,to\na,Malo\n");
        project.write("tongan.csv.kiln", R"({"strings": {"content": "strings"}})");
        QCOMPARE(project.build().messages, QString());
        QCOMPARE(project.output("items", ".csv"), items);
        QCOMPARE(project.output("words", ".csv"), "key,en\na,Hi\n");
        QCOMPARE(tableOf(project, "tongan", "to")["strings"]["a"], "Malo");
    }

    void quotesInAPlainTsvAreText()
    {
        const auto texts = [](const QByteArray &rows) { return textsOf("key\ten\n" + rows, "a.tsv").join('/'); };
        QCOMPARE(texts("a\t\"Run,\" she said."), "en a=\"Run,\" she said.");
        QCOMPARE(texts("a\t\"Run.\""), "en a=\"Run.\"");
        QCOMPARE(texts("a\t\"Run\nb\tfar.\""), "en a=\"Run/en b=far.\"");
        QCOMPARE(texts("a\t\"Run, Al\"\nb\tNo, Bo"), "en a=\"Run, Al\"/en b=No, Bo");
        // As Excel saves it.
        QCOMPARE(texts("a\t\"Run, Al\"\nb\tNo"), "en a=Run, Al/en b=No");
        QCOMPARE(texts("a\t\"\"\"Run.\"\"\"\nb\t\"No\nway\""), "en a=\"Run.\"/en b=No\nway");
    }

    void aCatalogueFailsJustWhenMsgfmtRefusesIt()
    {
        const QByteArray russian =
            "nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;";
        const QByteArray english = "nplurals=2; plural=n != 1;";
        const auto entry = [](const QByteArray &source, const QByteArray &text, const QByteArray &flag = "c-format") {
            return QByteArray("#, " + flag + "\nmsgid \"" + source + "\"\nmsgstr \"" + text + "\"\n");
        };
        const auto plural = [](const QByteArrayList &forms) {
            QByteArray text = "#, c-format\nmsgid \"One\"\nmsgid_plural \"%d\"\n";
            for (int i = 0; i < forms.size(); ++i)
                text += "msgstr[" + QByteArray::number(i) + "] \"" + forms[i] + "\"\n";
            return text;
        };
        QList<std::pair<QByteArray, QByteArray>> cases{{russian, plural({"%d", "%d", "%d"})},
                                                       {russian, plural({"one", "%d", "%d"})},
                                                       {russian, plural({"%d", "%d"})},
                                                       {english, plural({"one", "%d"})},
                                                       {english, plural({"%s", "%d"})},
                                                       {english, plural({"%d", "many"})},
                                                       {"nplurals=1; plural=0;", plural({"many"})},
                                                       {"", plural({"one", "%d"})},
                                                       {english, entry("a\\n", "b")},
                                                       {english, entry("%d", "%s", "no-c-format")},
                                                       {english, entry("%d", "%s", "c-format, fuzzy")}};
        for (const char *rule : {"(n != 1", "n == 1 ? 0 : 2", "n - 1 > 0", "1 / n", "n && 1 / n", "!(n < 2) * 1",
                                 "n ? 1", "n = 1", "n % 3", "n -1"})
            cases.append({"nplurals=2; plural="_ba + rule + ';', entry("a", "b")});
        const QByteArrayList pieces{"%d",   "%i", "%u", "%5x", "%ld", "%s", "%.*s", "%1$d", "%2$s",
                                    "%.2f", "%g", "%%", "%p",  "% d", "%y", "%zu",  "a"};
        std::mt19937 random(16);
        const auto piece = [&] { return pieces[qsizetype(random() % pieces.size())]; };
        for (int round = 0; round < 40; ++round) {
            const QByteArray shared = piece();
            cases.append({english, entry(shared + ' ' + piece(), round % 2 == 0 ? QByteArray(shared + ' ' + piece())
                                                                                : QByteArray(piece() + ' ' + shared))});
        }
        cases.append({english, entry("%d %s", "%2$s %1$i")});

        const TestProject scratch;
        for (const auto &[rule, entries] : std::as_const(cases)) {
            const QByteArray po = "msgid \"\"\nmsgstr \"Language: xh\\nContent-Type: text/plain; charset=UTF-8\\n"
                                  + (rule.isEmpty() ? rule : QByteArray("Plural-Forms: " + rule + "\\n")) + "\"\n\n"
                                  + entries;
            scratch.writeProjectFile("a.po", po);
            const bool isRefused = runProgram("msgfmt", {"-c", "-o", "a.mo", "a.po"}, scratch.root()).exitCode != 0;
            const auto catalog = readCatalog(po, "a.po", {});
            QVERIFY2(isRefused == (!catalog || hasErrors(checkTranslations(catalog->tables.first()))), po);
        }
    }

    void anUntranslatedPluralFollowsTheSourcesRule()
    {
        const TestProject project;
        project.write("ru.po", R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"
msgid "One pot"
msgid_plural "%d pots"
msgstr[0] ""
msgid "cup"
msgid_plural "cups"
msgstr[0] "чашка"
msgstr[1] "чашки"
msgstr[2] "чашек"
)");
        KILN_BUILD(project);

        const QString show = "import gettext, json, sys\n"
                             "table = json.load(open(sys.argv[1]))\n"
                             "form = gettext.c2py(table['plurals']['rule'])\n"
                             "print(json.dumps({key: '/'.join(forms[form(n)] for n in (0, 1, 2, 21)) for key, forms in "
                             "table['strings'].items()}))";
        QCOMPARE(runProgram("python3", {"-c", show, project.outputFiles("ru").first()}).json(),
                 QJsonObject({{"One pot", "%d pots/One pot/%d pots/%d pots"}, {"cup", "чашек/чашка/чашки/чашка"}}));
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
"%d pots"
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
        QCOMPARE(table["strings"], QJsonObject({{"Fire", "Fire"}, {"One pot", QJsonArray{"Un pot", "%d pots"}}}));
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
