#include "core/base/files.h"
#include "core/build/run/job_context.h"
#include "core/formats/map/map_parser.h"
#include "core/formats/map/materials.h"
#include "core/formats/world/group_importer.h"
#include "core/formats/world/hierarchy.h"
#include "core/formats/world/tree_writer.h"
#include "core/processors/level/level_glb.h"
#include "tests/processors/level/map_text.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace kiln;
using namespace kiln::test;
using namespace kiln::worlds;

namespace {

constexpr int repeats = 3;

void compileMap(const QByteArray &text)
{
    const auto map = parseMap(text);
    SourceReport report;
    const MapOptions options{.skipTextures = usualToolTextures(), .textureSize = [](int) { return Vec2(64); }};
    const Level level = importMap(*map, options, report);
    const JobOrder order;
    JobContext context(order, {});
    const auto glb = writeLevelGlb(level.meshes, [](int) { return TextureLink(); }, context);
    if (report.hasErrors() || !glb || writeTree(level.entities).isEmpty())
        qFatal("The map does not compile.");
}

void compileGroup(const QByteArray &text)
{
    SourceReport report;
    Entities entities = importGroup(text, report);
    if (report.hasErrors())
        qFatal("The group does not compile.");
    const std::vector<int> order = parentsFirst(entities);
    (void)writeTree(reordered(std::move(entities), order));
}

double cpuSeconds(void (*compile)(const QByteArray &), const QByteArray &text)
{
#ifdef __GLIBC__
    malloc_trim(0); // Otherwise only the large runs would pay for fresh memory.
#endif
    const std::clock_t start = std::clock();
    compile(text);
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Boxes of many heights, in rows, with their corners `step` apart.
QByteArray boxes(int count, int size, int step)
{
    const int perRow = int(std::sqrt(count));
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        const Vec3 corner(glm::ivec3(i % perRow * step, i / perRow * step, 0));
        text += boxBrush(corner, corner + Vec3(size, size, 16 + i * 7 % 13 * 8));
    }
    return text;
}

QByteArray overlappingBrushes(int count)
{
    return world(boxes(count, 80, 64));
}

QByteArray pillarsOnOneFloor(int count)
{
    return world(boxBrush({-64, -64, -16}, {32768, 32768, 0}) + boxes(count, 32, 64));
}

QByteArray doors(int count)
{
    QByteArray text = world();
    for (int i = 0; i < count; ++i)
        text += mapEntity("func_door", "'targetname' 'gate'", boxBrush({i, 0, 0}, {i + 8, 64, 64}));
    return text;
}

QByteArray chainInAMap(int count)
{
    QByteArray text = world() + mapEntity("light", "'targetname' '0'");
    for (int i = 1; i < count; ++i)
        text +=
            mapEntity("light", u"'targetname' '%1' 'parentname' '%2' 'origin' '%1 0 0'"_s.arg(i).arg(i - 1).toUtf8());
    return text;
}

QByteArray chainInAGroup(int count)
{
    const QString line = "<entity name='%1' parent='%2' type='t' position='1,0,0'><property name='p'/></entity>\n";
    QByteArray text = "<group>";
    for (int i = count - 1; i > 0; --i)
        text += line.arg(i).arg(i - 1).toUtf8();
    return text + "<entity name='0' type='t'/></group>";
}

/// Whether the goal is met.
bool measureGrowth(const char *name, QByteArray (*generate)(int), int count, void (*compile)(const QByteArray &))
{
    const QByteArray smallText = generate(count);
    const QByteArray largeText = generate(10 * count);
    double small = INFINITY;
    double large = INFINITY;
    for (int i = 0; i < repeats; ++i) {
        // Ten small runs take as long as one large one, so a busy machine disturbs both alike.
        double tenSmall = 0;
        for (int run = 0; run < 10; ++run)
            tenSmall += cpuSeconds(compile, smallText);
        small = std::min(small, tenSmall / 10);
        large = std::min(large, cpuSeconds(compile, largeText));
    }
    std::printf("%-22s %6d: %.3f s  %7d: %.3f s  %.1f times (at most 15)\n", name, count, small, 10 * count, large,
                large / small);
    return large / small <= 15;
}

double cpuSecondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// Of the program and its workers, in a new project, with textures looked for.
double cpuSecondsToBuild(const QByteArray &map)
{
    const QTemporaryDir project;
    if (!writeFile(project.filePath("packages/Core.source/e1m1.map"), map))
        qFatal("The project could not be written.");
    const double start = cpuSecondsOfChildren();
    QProcess kiln;
    kiln.start(QCoreApplication::applicationDirPath() + "/kiln", {"build", "--project", project.path()});
    if (!kiln.waitForFinished() || kiln.exitCode() != 0)
        qFatal("kiln build failed.");
    return cpuSecondsOfChildren() - start;
}

/// Whether the goal is met.
bool measureQuake()
{
    const auto map = readFile(qEnvironmentVariable("KILN_CORPUS", "../shared/corpus") + "/maps/id_quake/e1m1.map");
    if (!map) {
        std::puts("e1m1: skipped, because the corpus is missing. Set KILN_CORPUS.");
        return true;
    }
    double compiling = INFINITY;
    double building = INFINITY;
    for (int i = 0; i < repeats; ++i) {
        compiling = std::min(compiling, cpuSeconds(compileMap, *map));
        building = std::min(building, cpuSecondsToBuild(*map));
    }
    std::printf("e1m1: %.3f s to compile; %.3f s for all of kiln build (under 0.3)\n", compiling, building);
    return building < 0.3;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    bool areGoalsMet = measureQuake();
    areGoalsMet &= measureGrowth("overlapping brushes", overlappingBrushes, 2000, compileMap);
    areGoalsMet &= measureGrowth("pillars on one floor", pillarsOnOneFloor, 2000, compileMap);
    areGoalsMet &= measureGrowth("brush entities", doors, 2000, compileMap);
    areGoalsMet &= measureGrowth("chain in a map", chainInAMap, 10'000, compileMap);
    areGoalsMet &= measureGrowth("chain in a group", chainInAGroup, 10'000, compileGroup);
    return areGoalsMet ? 0 : 1;
}
