#include "core/sources/edits/edit_session.h"
#include "core/sources/moves/move_plan.h"
#include "tests/previews/preview_window.h"
#include "ui/editing/editor.h"
#include "ui/style/icons.h"

using namespace kiln;
using namespace kiln::test;

namespace {

/// A .poster holds the path of a PNG, and ships that picture. Nothing else in Kiln knows of it.
class PosterProcessor : public Processor
{
public:
    ProcessorInfo info() const override { return {.name = "poster", .extensions = {"poster"}, .icon = "loop"}; }
    bool runsInProcess() const override { return true; }

    Result<Names> findNames(const QString &, FileView &files) const override
    {
        return Names{{.text = QString::fromUtf8(*files.source()).trimmed(), .position = {1, 1}}};
    }

    Result<void> process(ProcessContext &context) const override
    {
        const Name name = findNames(context.sourcePath(), context)->first();
        const auto picture = context.read(follow(name, context.sourcePath(), context).value(0, name.text));
        KILN_TRY(picture);
        return context.write("png", *picture);
    }
};

QImage pictureOf(const QIcon &icon)
{
    return icon.pixmap(16).toImage();
}

} // namespace

class ToyProcessorTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolatePreviews(); }

private Q_SLOTS:
    void getsBuildingUsesRenamingAnIconAndAPreview()
    {
        const TestProject project;
        project.write("art/sun.png", plainPng(Qt::red));
        project.write("wall.poster", "art/sun.png\n");
        Processors processors = builtinProcessors();
        processors.push_back(std::make_shared<PosterProcessor>());
        PreviewWindow window(project, TestWindow::Layout::ByPlatform, processors);

        window.build();
        window.select("wall.poster");
        QCOMPARE(colorAt(window.viewOf("generic")), QColor(Qt::red));
        const QModelIndex row = window.tree()->currentIndex().siblingAtColumn(0);
        QCOMPARE(pictureOf(row.data(Qt::DecorationRole).value<QIcon>()), pictureOf(themedIcon("loop", Tone::Muted)));

        const QString sun = "packages/Core.source/art/sun.png";
        editing::EditSession edits(project.root(), processors);
        QCOMPARE((*edits.graph())->usersOf(sun).value(0).user, "packages/Core.source/wall.poster");
        QVERIFY(edits.perform([&](editing::EditSession &session) {
            return editing::Edit{.steps = planMove(**session.graph(), sun, "packages/Core.source/sky/day.png")->steps};
        }));
        QCOMPARE(contents(project.sourceFile("wall.poster")), "sky/day.png\n");
        window.build();
        QVERIFY(window.context().snapshot()->diagnostics.isEmpty());
    }
};

QTEST_MAIN(ToyProcessorTest)
#include "toy_processor_test.moc"
