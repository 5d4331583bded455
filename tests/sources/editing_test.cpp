#include "core/sources/edits/edit_session.h"
#include "core/sources/edits/project_edits.h"
#include "core/sources/moves/move_plan.h"
#include "core/sources/settings/pipeline_draft.h"
#include "core/sources/settings/settings_sheet.h"
#include "core/workspace/session/session.h"
#include "tests/sources/file_tree.h"

#include <QRandomGenerator>

using namespace kiln;
using namespace kiln::editing;
using namespace kiln::test;
using enum FileStep::Kind;

namespace {

QString core(const QString &path = {})
{
    return joined("packages/Core.source", path);
}

CatalogPtr catalogOf(const TestProject &project)
{
    return *Catalog::of(Session(project.root()).status());
}

SettingState stateOf(const Catalog &catalog, const SettingsSubject &subject, const QString &name)
{
    const auto sections = readSettings(catalog, subject);
    const QList<SettingState> &settings = sections->first().settings;
    return *std::ranges::find(settings, name, [](const SettingState &state) { return state.spec.name; });
}

/// The engine's own answer, by file and platform.
QMap<QString, QJsonValue> effectiveMaxSizes(const Catalog &catalog)
{
    QMap<QString, QJsonValue> values;
    for (const TargetContents &target : catalog.index.targets) {
        for (const Resource &resource : target.resources)
            values[target.package.projectPath(resource.file->path) + target.name.second] =
                resource.recipe->settings["maxSize"];
    }
    return values;
}

} // namespace

class EditingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { m_trash = useOwnTrash(); }
    void failedStepUndoesThoseBeforeIt();
    void undoNeverLosesLaterWork();
    void eachValueNamesItsLayer();
    void settingsFilesKeepCommentsAndGoWhenEmpty();
    void predictedRebuildsMatchTheEngine();
    void modelsThatEmbedATextureCountAsRebuilt();
    void commonestKindOfFileComesFirst();
    void removalNamesWhatBreaksAndComesBack();
    void importNeverOverwrites();
    void pipelineDraftStaysValid();

private:
    QString m_trash;
};

void EditingTest::failedStepUndoesThoseBeforeIt()
{
    const TestProject project;
    for (const char *name : {"a.txt", "b.txt", "c.txt"})
        project.write(name, name);
    const auto before = fileTree(project);
    const FileSteps good{{Write, core("a.txt"), {}, "a.txt", "new"},
                         {Rename, core("a.txt"), core("x/y/a.txt")},
                         {Copy, core("z/copy.txt"), project.sourceFile("c.txt")},
                         {Trash, core("b.txt")},
                         {Write, core("d.txt"), {}, std::nullopt, "made"}};

    for (qsizetype count = 0; count <= good.size(); ++count) {
        const auto applied = applySteps(project.root(), good.first(count) << FileStep{Rename, core("gone"), core("e")});
        KILN_VERIFY_CONTAINS(applied.error().toString(), "gone: error: This no longer exists. Nothing was changed.");
        QCOMPARE(fileTree(project), before);
    }

    const auto undoSteps = applySteps(project.root(), good);
    const auto after = fileTree(project);
    QCOMPARE(after[core("x/y/a.txt")], "new");
    const auto redoSteps = applySteps(project.root(), *undoSteps);
    QCOMPARE(fileTree(project), before);
    QVERIFY(applySteps(project.root(), *redoSteps));
    QCOMPARE(fileTree(project), after);
}

void EditingTest::undoNeverLosesLaterWork()
{
    const TestProject project;
    EditSession session(project.root());
    QVERIFY(session.perform([](EditSession &) { return Edit{"make", {}, {{Write, core("a.txt"), {}, {}, "ours"}}}; }));
    project.write("a.txt", "theirs");

    KILN_VERIFY_CONTAINS(session.undo().error().message, "Another program has changed this file");
    QCOMPARE(contents(project.sourceFile("a.txt")), "theirs");
    QCOMPARE(session.undoTitle(), "make");

    const auto undoCopy = applySteps(project.root(), {{Copy, core("painted.txt"), project.sourceFile("a.txt")}});
    project.write("painted.txt", "an hour of work");
    QVERIFY(applySteps(project.root(), *undoCopy));
    QCOMPARE(contents(m_trash + "/painted.txt"), "an hour of work");
}

void EditingTest::eachValueNamesItsLayer()
{
    const TestProject project({"pc", "web"});
    project.writeProjectFile("pipeline.json", R"({"png": {"processor": "texture", "settings": {"quality": "fast"}},
                                                  "png.web": {"settings": {"format": "png"}}})");
    for (const char *name : {"art/a.png", "art/a.web.png", "art/b.png"})
        writePicture(project, name);
    project.write("Defaults.kiln", R"({"texture": {"maxSize": 64}, "texture.web": {"maxSize": 32}})");
    project.write("art/a.png.kiln", R"({"texture": {"usage": "normal"}})");
    const auto catalog = catalogOf(project);
    using enum SettingLayer::Kind;
    const SettingsSubject generic{{core("art/a.png")}};
    const SettingsSubject variant{{core("art/a.web.png")}, "web"};

    QCOMPARE(stateOf(*catalog, generic, "mipmaps").layer, SettingLayer{Builtin});
    QCOMPARE(stateOf(*catalog, variant, "quality").layer, SettingLayer(Pipeline, "pipeline.json"));
    QCOMPARE(stateOf(*catalog, variant, "format").layer, SettingLayer(Pipeline, "pipeline.json", "web"));
    QCOMPARE(stateOf(*catalog, variant, "maxSize").layer, SettingLayer(Folder, core("Defaults.kiln"), "web"));
    QCOMPARE(stateOf(*catalog, variant, "usage").layer, SettingLayer(File, core("art/a.png.kiln")));
    QVERIFY(!stateOf(*catalog, variant, "usage").isSetHere);
    QVERIFY(stateOf(*catalog, generic, "usage").isSetHere);
    QCOMPARE(stateOf(*catalog, generic, "maxSize").value, 64);
    QCOMPARE(stateOf(*catalog, generic, "maxSize").platformValues, (QMap<QString, QJsonValue>{{"web", 32}}));
    QCOMPARE(stateOf(*catalog, generic, "maxSize").exceptions, 0);
    QVERIFY(stateOf(*catalog, {{core("art")}}, "usage").platformValues.isEmpty());
    QCOMPARE(stateOf(*catalog, {{core("art")}}, "usage").exceptions, 3);
    QVERIFY(stateOf(*catalog, {{core("art/a.png"), core("art/b.png")}}, "usage").value.isUndefined());
    QCOMPARE(stateOf(*catalog, {{core("art")}}, "maxSize").reach, 6);
    QCOMPARE(stateOf(*catalog, {{core("art")}}, "usage").reach, 3);
}

void EditingTest::settingsFilesKeepCommentsAndGoWhenEmpty()
{
    const TestProject project({"web"});
    const QString decomposed = u"e\u0301.png"_s;
    writePicture(project, "a.png");
    writePicture(project, decomposed);
    project.write("notes.txt", "");
    project.write("a.png.kiln", "{\r\n  'texture.WEB': { maxSize: 4 } // tiny\r\n}");
    project.write(decomposed + ".kiln", R"({"texture.web": {"maxSize": 4}})");
    const SettingsSubject subject{{core("a.png"), core("é.png"), core("notes.txt")}, "web"};
    const auto change = [&](const QJsonValue &value) {
        const auto plan = planSettingChange(*catalogOf(project), subject, {"texture", "maxSize", value});
        return plan ? applySteps(project.root(), plan->steps) : plan.error();
    };

    QVERIFY(change(2));
    QCOMPARE(contents(project.sourceFile("a.png.kiln")), "{\r\n  'texture.WEB': { maxSize: 2 } // tiny\r\n}");
    KILN_VERIFY_CONTAINS(change("big").error().message, "must be a whole number");
    QVERIFY(change(QJsonValue::Undefined));

    QCOMPARE(QDir(project.sourceFile({})).entryList({"*.kiln"}), QStringList{"a.png.kiln"});
    KILN_VERIFY_CONTAINS(contents(project.sourceFile("a.png.kiln")), "// tiny");
}

void EditingTest::predictedRebuildsMatchTheEngine()
{
    const TestProject project({"pc", "web"});
    const QStringList files{"a.png",      "a.web.tga", "x/b.png",      "x/b.pc.web.png",
                            "x/b.pc.png", "x/y/c.png", "x/y/d.web.png"};
    for (const QString &file : files)
        project.write(file, "never built");
    const QStringList paths = files + QStringList{"", "x", "x/y"};
    const QStringList platforms{"", "", "generic", "pc", "web"};
    QRandomGenerator random(7);
    auto catalog = catalogOf(project);
    int total = 0;

    for (int round = 0; round < 120; ++round) {
        SettingsSubject subject{{}, platforms[random.bounded(platforms.size())]};
        for (int count = random.bounded(1, 3); count > 0; --count)
            subject.paths.append(core(paths[random.bounded(paths.size())]));
        subject.paths.removeDuplicates();
        const QJsonValue value = random.bounded(2) ? QJsonValue(16 << random.bounded(3)) : QJsonValue::Undefined;
        const auto before = effectiveMaxSizes(*catalog);

        const auto plan = planSettingChange(*catalog, subject, {"texture", "maxSize", value});
        QVERIFY(applySteps(project.root(), plan->steps));

        catalog = std::make_shared<Catalog>(*Session(project.root()).scan(), catalog->snapshot);
        const auto after = effectiveMaxSizes(*catalog);
        QCOMPARE(plan->rebuilds,
                 std::ranges::count_if(before.keys(), [&](auto key) { return before[key] != after[key]; }));
        total += plan->rebuilds;
    }
    QCOMPARE_GT(total, 50);
}

void EditingTest::modelsThatEmbedATextureCountAsRebuilt()
{
    const TestProject project({"web"});
    writePicture(project, "wood.png");
    project.write("box.obj", "mtllib box.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    project.write("box.mtl", "newmtl m\nmap_Kd wood.png\n");
    KILN_BUILD(project);

    const auto plan = planSettingChange(*catalogOf(project), {{core("wood.png")}, "web"}, {"texture", "maxSize", 4});
    QVERIFY(applySteps(project.root(), plan->steps));

    QCOMPARE(plan->rebuilds, 2);
    QCOMPARE(project.kiln({"status", "--json"}).output.count("\"state\":\"stale\""), 2);
}

void EditingTest::commonestKindOfFileComesFirst()
{
    const TestProject project;
    for (const char *name : {"a.png", "b.wav", "c.wav"})
        project.write(name, "never built");

    const auto sections = readSettings(*catalogOf(project), {{core()}});

    QStringList names;
    for (const SettingsSection &section : *sections)
        names.append(section.name);
    QCOMPARE(names, QStringList({"sound", "texture", "resource"}));
}

void EditingTest::removalNamesWhatBreaksAndComesBack()
{
    const TestProject project({"web"});
    writePicture(project, "brick.png");
    writePicture(project, "brick.web.png");
    project.write("brick.png.kiln", "{}");
    project.write("room.map", cubeMap("brick"));
    KILN_BUILD(project);
    const auto before = fileTree(project);
    const UseGraph graph(catalogOf(project));

    QVERIFY(planRemoval(graph, {core("brick.web.png")})->broken.isEmpty());
    QVERIFY(planRemoval(graph, {core("brick.png"), core("room.map")})->broken.isEmpty());
    const auto plan = planRemoval(graph, {core("brick.png")});
    QCOMPARE(plan->paths, QStringList({core("brick.png"), core("brick.png.kiln"), core("brick.web.png")}));
    QCOMPARE(plan->broken.size(), 1);
    QCOMPARE(plan->broken[0].user, core("room.map"));

    const auto undoSteps = applySteps(project.root(), plan->steps);
    QCOMPARE(contents(m_trash + "/brick.png"), before[core("brick.png")]);
    QVERIFY(applySteps(project.root(), *undoSteps));
    QCOMPARE(fileTree(project), before);
    QCOMPARE(filesBelow(m_trash + "/..", {"brick*"}), QStringList());
}

void EditingTest::importNeverOverwrites()
{
    const TestProject project;
    project.write("art/same.txt", "same");
    project.write("art/hero.en.txt", "ours");
    for (const char *name : {"same.txt", "hero.en.txt", "sub/new.txt", "Thumbs.db", ".DS_Store"})
        project.writeProjectFile(u"desk/art/"_s + name, name == "same.txt"_L1 ? "same" : "theirs");
    QVERIFY(QFile::link("..", project.path("desk/art/sub/loop")));

    const auto plan = planImport(project.root(), {project.path("desk/art/")}, core());

    QCOMPARE(plan->arrivals, QStringList({core("art/hero_2.en.txt"), core("art/sub/new.txt")}));
    QCOMPARE(plan->renamed, 1);
    KILN_VERIFY_CONTAINS(planImport(project.root(), {project.path("packages")}, core()).error().message, "into itself");
    KILN_VERIFY_CONTAINS(planImport(project.root(), {project.path("absent")}, core()).error().message,
                         "cannot be read");
}

void EditingTest::pipelineDraftStaysValid()
{
    const TestProject project({"web"});
    project.writeProjectFile(
        "pipeline.json",
        "{\n  // Ours.\n  png: { processor: 'texture' },\n  'png.web': { settings: { zstd: true } }\n}");
    auto draft = *PipelineDraft::read(catalogOf(project)->index.project);

    KILN_VERIFY_CONTAINS(draft.remove("png").error().message, "does not say what builds it");
    KILN_VERIFY_CONTAINS(draft.set("png", {"settings", "format"}, "bc8").error().message, "must be one of");
    KILN_VERIFY_CONTAINS(draft.add("PNG", "web").error().message, "already");
    QVERIFY(draft.steps().isEmpty());

    QCOMPARE(*draft.add("*.WAV", {}), "wav");
    QVERIFY(draft.set("png.web", {"settings", "zstd"}, QJsonValue::Undefined));
    QVERIFY(draft.entry("png.web"));
    QCOMPARE(draft.entry("wav")->processor, "sound");
    KILN_VERIFY_CONTAINS(*draft.steps()[0].after, "// Ours.\n  png: { processor: 'texture' },");
}

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
