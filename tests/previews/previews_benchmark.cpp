// What one frame of the 3D preview costs on one thread, for a corpus model and a corpus map.

#include "core/base/files.h"
#include "core/workspace/session/session.h"
#include "ui/previews/content/load_content.h"
#include "ui/previews/scene/drawing/renderer.h"
#include "ui/previews/variants/variant.h"

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace kiln;
using namespace kiln::previews;

namespace {

constexpr QSize viewSize(800, 600);
constexpr int frames = 24;
constexpr double budgetMs = 1000.0 / 30;

double millisecondsAFrame(const Scene &scene, Shot shot)
{
    const std::clock_t start = std::clock();
    for (int frame = 0; frame < frames; ++frame) {
        shot.camera.orbit({2.0 / frames, 0});
        if (renderScene(scene, shot).isNull())
            return std::numeric_limits<double>::infinity();
    }
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / frames;
}

bool measure(const SnapshotPtr &snapshot, const ResourceRow &row)
{
    Reading reading(variantsOf({snapshot}, u"Core"_s, row.id).last().request);
    const auto scene = std::dynamic_pointer_cast<const Scene>(loadContent(reading));
    if (!scene)
        return false;
    bool isFluid = true;
    for (const auto &[view, distance] : {std::pair("whole", Camera::fittingDistance), std::pair("close", 0.5F)}) {
        const Camera camera{.distance = distance};
        const double moving = millisecondsAFrame(*scene, {.camera = camera, .size = viewSize});
        const double resting = millisecondsAFrame(*scene, {.camera = camera, .size = viewSize, .isFine = true});
        std::printf("%-8s %-20s %s: %5.1f ms while moving, %5.1f ms at rest\n", qPrintable(row.name),
                    qPrintable(scene->extent), view, moving, resting);
        isFluid = isFluid && moving < budgetMs;
    }
    return isFluid;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QDir corpus(qEnvironmentVariable("KILN_CORPUS", u"../shared/corpus"_s));
    const QTemporaryDir project;
    QStringList sources{"models/kaykit_knight/Knight.glb", "maps/librequake/dm/lqdm12.map"};
    for (const QString &texture : QDir(corpus.filePath("maps/textures/lq_dev")).entryList(QDir::Files))
        sources.append("maps/textures/lq_dev/" + texture);
    for (const QString &source : std::as_const(sources)) {
        const auto bytes = readFile(corpus.filePath(source));
        if (!bytes || !writeFile(project.filePath("packages/Core.source/" + QFileInfo(source).fileName()), *bytes)) {
            std::fprintf(stderr, "%s could not be copied. Set KILN_CORPUS.\n", qPrintable(source));
            return 1;
        }
    }

    Session session(project.path());
    session.build({});
    const SnapshotPtr snapshot = session.status();
    int fluid = 0;
    for (const ResourceRow &row : snapshot->targets.front().rows)
        fluid += row.type != "texture" && measure(snapshot, row);
    return fluid == 2 ? 0 : 1;
}
