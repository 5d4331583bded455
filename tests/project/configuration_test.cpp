#include "core/project/publish_config.h"
#include "tests/support/test_project.h"

using namespace kiln;
using namespace kiln::test;

class ConfigurationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void brokenConfigurationNamesFileLineAndColumn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const QString &file, const QString &text, const QString &message) {
            QTest::newRow(name) << file << text << message;
        };
        const QString sidecar = "packages/Core.source/a.txt.kiln";
        row("syntax", "platform.json", "['ps3'\n 'pc']", "2:2: error: Expected a comma");
        row("not a list", "platform.json", "{}", "1:1: error: Expected a list");
        row("dotted platform", "platform.json", "['a.b']", "1:2: error: \"a.b\" cannot name a platform");
        row("platforms in one", "platform.json", "['pc, ps3']", "1:2: error: Give each platform its own quotes");
        row("letter case", "Publish.json", "{}", " error: Kiln reads this file only under the name publish.json");
        row("Notepad", "publish.json.txt", "{}", " error: Kiln reads this file only under the name publish.json");
        row("null processor", "pipeline.json", "{txt: {processor: null}}", "1:19: error: \"processor\" must be text");
        row("name", "publish.json", "{name: '<b>Isle'}", "1:8: error: .* none of .*<");
        row("quoted decimal comma", sidecar, "{sound: {quality: '0,5'}}", "1:19: error: .*Write it like 0.5");
        row("empty", "pipeline.json", "", "1:1: error: The file is empty");
        row("processor", "pipeline.json", "{txt: {processor: 'cpy'}}", "1:19: error: .*Did you mean \"copy\"");
        row("field", "pipeline.json", "{txt: {procesor: 'copy'}}", "1:8: error: .*Did you mean \"processor\"");
        row("no kind", "pipeline.json", "{txt: {}}", "1:2: error: \"txt\" does not say what builds it");
        row("platform", "pipeline.json", "{'txt.ps4': {processor: 'copy'}}", "1:2: error: .*Did you mean \"ps3\"");
        row("shell line", "pipeline.json", "{txt: {command: 'cp a b'}}", "1:17: error: \"command\" must list");
        row("placeholder", "pipeline.json", "{txt: {command: ['cp', '{imput}']}}", "1:24: error: .*\"input\"");
        row("value", "pipeline.json", "{png: {processor: 'texture', settings: {format: 'rgb8'}}}",
            "1:49: error: .*\"rgba8\"\\?");
        row("key", "publish.json", "{\n  stagin: 'x'}", "2:3: error: .*Did you mean \"staging\"");
        row("channel", "publish.json", "{target: '../up'}", "1:10: error: \"target\" names a folder");
        row("setting", sidecar, "{texture: {maxsize: 4}}", "1:12: error: .*Did you mean \"maxSize\"");
        row("section", sidecar, "{textures: {}}", "1:2: error: .*Did you mean \"texture\"");
        row("no section", sidecar, "{ship: false}", "1:2: error: \"ship\" belongs in a section");
    }

    void brokenConfigurationNamesFileLineAndColumn()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, message);
        TestProject project{{"ps3"}};
        project.write("a.txt", "a");
        project.writeProjectFile(file, text.toUtf8());

        const BuildRun run = project.build();

        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.diagnostics.size(), 1);
        QVERIFY2(run.messages.contains(QRegularExpression('^' + file + ':' + message)), qUtf8Printable(run.messages));
        QCOMPARE(project.kiln({"status"}).exitCode, 1);
    }

    void settingsComeInLayers()
    {
        TestProject project{{"ps3", "pc"}};
        project.writeProjectFile("pipeline.json",
                                 R"({png: {processor: 'texture', settings: {format: 'rgba8', maxSize: 64}},
                                                      'png.pc': {settings: {maxSize: 32}}})");
        QImage image(128, 128, QImage::Format_RGB32);
        image.fill(Qt::red);
        project.write("a/defaults.kiln", "{'texture.ps3': {maxSize: 8}, texture: {maxSize: 16}}");
        project.write("a/b/defaults.kiln", "{texture: {mipmaps: false}}");
        project.write("a/b/covered.png.kiln", "{texture: {maxSize: 4}}");
        project.write("a/b/covered.pc.png.kiln", "{texture: {maxSize: 2}}");
        for (const char *name : {"top", "a/b/deep", "a/b/covered", "a/b/covered.ps3", "a/b/covered.pc"})
            QVERIFY(image.save(project.sourceFile(name + u".png"_s)));
        KILN_BUILD(project);

        const auto width = [&](const char *name, const char *platform) {
            return project.status(name, platform).value("facts")["width"].toInt();
        };
        QCOMPARE(width("top", "ps3"), 64);
        QCOMPARE(width("top", "pc"), 32);
        QCOMPARE(width("a/b/deep", "pc"), 16);
        QCOMPARE(width("a/b/deep", "ps3"), 8);
        QCOMPARE(width("a/b/covered", "ps3"), 4);
        QCOMPARE(width("a/b/covered", "pc"), 2);

        project.write("a/b/covered.png.kiln", "{texture: {maxSize: 1}}");
        QCOMPARE(project.reason("a/b/covered", "ps3"), "setting maxSize changed from 4 to 1");
        QCOMPARE(project.state("a/b/covered", "pc"), "built");
        QCOMPARE(project.build().ran, 2);
    }

    void namesThatLookAlikeAreOne()
    {
        const auto config = PublishConfig::read(*parseJson(R"({name: "I\u0302le\u00A0Verte", target: "be\u0302ta"})"));
        QCOMPARE(config->name, "Île Verte");
        QCOMPARE(config->channel, "bêta");
    }

    void readsSizes()
    {
        QCOMPARE(*parseSize("50 MB"), 50'000'000);
        QCOMPARE(*parseSize("1,5gib"), 1'610'612'736);
        QCOMPARE(*parseSize("4096"), 4096);
        QVERIFY(!parseSize("1,500 MB"));
        QVERIFY(!parseSize("big"));
    }
};

QTEST_GUILESS_MAIN(ConfigurationTest)
#include "configuration_test.moc"
