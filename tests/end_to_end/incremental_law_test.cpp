// The law: after any changes, an incremental build and publish equals a clean one byte for byte, and
// a second build runs nothing.

#include "core/base/files.h"
#include "tests/support/include_processor.h"
#include "tests/support/machine.h"

#include <QBuffer>

#include <random>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Does to a project what a team does over time. The choices are few, so that they collide.
class Team
{
public:
    Team(const TestProject &project, unsigned seed) : m_project(project), m_random(seed)
    {
        changePipeline();
        changeTools();
        changePlatforms();
        for (int count = 0; count < 14; ++count)
            save();
    }

    QString work()
    {
        const std::vector<std::pair<const char *, void (Team::*)()>> deeds{{"save", &Team::save},
                                                                           {"save", &Team::save},
                                                                           {"edit", &Team::edit},
                                                                           {"edit", &Team::edit},
                                                                           {"delete", &Team::remove},
                                                                           {"rename", &Team::rename},
                                                                           {"include", &Team::editInclude},
                                                                           {"settings", &Team::changeSettings},
                                                                           {"pipeline", &Team::changePipeline},
                                                                           {"tools", &Team::changeTools},
                                                                           {"platforms", &Team::changePlatforms},
                                                                           {"meddle", &Team::meddle}};
        QString done;
        for (unsigned count = 1 + m_random() % 4; count > 0; --count) {
            const auto &[name, deed] = deeds[m_random() % deeds.size()];
            (this->*deed)();
            done += name + u" "_s;
        }
        return done;
    }

private:
    QString pick(const QStringList &choices)
    {
        return choices.isEmpty() ? QString() : choices[m_random() % choices.size()];
    }
    QByteArray word() { return pick({"red", "tan", "ash"}).toUtf8(); }
    QString folder() { return "packages/" + pick({"Core.source/", "Core.source/sub/", "Levels.source/"}); }
    QString anySource() { return pick(filesBelow(m_project.path("packages"), {"?.*"})); }

    QString newPath(const QString &extension)
    {
        const QString place = folder() + pick({"a", "b", "c"});
        return m_project.path(place + pick({"", "", ".ps3", ".pc", ".en"}) + '.' + extension);
    }

    QByteArray contentFor(const QString &path)
    {
        if (!path.endsWith(".png"))
            return word() + (path.endsWith(".shader") ? "\n#maybe shared.inc\n#maybe ../Core.source/shared.inc" : "");
        QImage image(8, 4, QImage::Format_ARGB32);
        image.fill(0xFF000000 + 0x402010 * (m_random() % 3));
        QBuffer buffer;
        image.save(&buffer, "png");
        return buffer.data();
    }

    void write(const QString &path) { QVERIFY(path.isEmpty() || writeFile(path, contentFor(path))); }
    void save() { write(newPath(pick({"txt", "up", "shader", "png"}))); }
    void edit() { write(anySource()); }
    void remove() { QFile::remove(anySource()); }

    void rename()
    {
        const QString from = anySource();
        QFile::rename(from, newPath(QFileInfo(from).suffix()));
    }

    void editInclude()
    {
        const QString path = m_project.path(folder() + "shared.inc");
        if (m_random() % 3 != 0 || !QFile::remove(path))
            write(path);
    }

    void changeSettings()
    {
        const QString place = folder();
        const QString path = place + pick({"defaults.kiln", "defaults.kiln", "a.png.kiln", "b.txt.kiln"});
        m_project.writeProjectFile(path, pick({"{}", "{texture: {maxSize: 2}}", "{'texture.ps3': {format: 'png'}}",
                                               "{'resource.ps3': {ship: false}}"})
                                             .toUtf8());
    }

    void changePipeline()
    {
        QString text = "{shader: {path: 'include.js', arguments: ['" + word() + "']},";
        text += pick(
            {"txt: {processor: 'copy'},", "txt: {processor: 'copy', type: 'text'},", "txt: {command: ['rev']},", ""});
        text += pick({"up: {command: ['sh', 'tool.sh']},", "up: {command: ['sh', 'tool.sh', '{platform}']},"});
        text += "png: {processor: 'texture', settings: {format: 'rgba8', mipmaps: " + pick({"true", "false"}) + "}}}";
        m_project.writeProjectFile("pipeline.json", text.toUtf8());
    }

    void changeTools()
    {
        m_project.writeProjectFile("processors/include.js", includeProcessor);
        m_project.writeProjectFile("processors/banner.js", "module.exports = '" + word() + "';");
        m_project.writeProjectFile("tool.sh", "tr a-z A-Z; echo $1 " + word());
    }

    void changePlatforms()
    {
        m_project.writeProjectFile("platform.json", pick({"['ps3', 'pc']", "['pc', 'ps3']", "['ps3']"}).toUtf8());
    }

    void meddle()
    {
        const QStringList built =
            filesBelow(m_project.path("packages")).filter(".target/") + filesBelow(m_project.path("database/store"));
        if (const QString file = pick(built); !file.isEmpty())
            QVERIFY(m_random() % 2 ? QFile::remove(file) : bool(writeFile(file, "meddled")));
    }

    const TestProject &m_project;
    std::mt19937 m_random;
};

void copyInputs(const TestProject &from, const TestProject &to)
{
    for (const QString &package : QDir(from.path("packages")).entryList({"*.source"}))
        QVERIFY(makeFolder(to.path("packages/" + package)));
    static const QRegularExpression made("^(database|publish|staging)/|\\.target/");
    for (const auto &[path, bytes] : treeOf(from.root())) {
        if (!path.contains(made))
            to.writeProjectFile(path, bytes);
    }
}

} // namespace

class IncrementalLawTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void incrementalEqualsClean_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qMax(2, qEnvironmentVariableIntValue("KILN_LAW_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void incrementalEqualsClean()
    {
        QFETCH(int, seed);
        const TestProject project;
        Team team(project, seed);
        for (int round = 0; round < 20; ++round) {
            const QByteArray story = u"round %1: %2"_s.arg(round).arg(team.work()).toUtf8();
            // Builds of one platform, and rounds with no build, must not matter either.
            if (round % 5 == 3) {
                QVERIFY2(project.build({"-t", "ps3"}).succeeded(), story);
                continue;
            }
            const BuildRun incremental = project.publish();
            QVERIFY2(incremental.succeeded(), story + incremental.messages.toUtf8());
            const BuildRun second = project.build();
            QVERIFY2(second.ran + second.restored == 0, story);

            const TestProject clean;
            copyInputs(project, clean);
            QVERIFY2(clean.publish().succeeded(), story);
            QVERIFY2(treeOf(project.path("packages")) == treeOf(clean.path("packages")), story);
            QVERIFY2(latestPackages(project) == latestPackages(clean), story);
        }
        QVERIFY(publishedFilesAreWhole(project));
    }
};

QTEST_GUILESS_MAIN(IncrementalLawTest)
#include "incremental_law_test.moc"
