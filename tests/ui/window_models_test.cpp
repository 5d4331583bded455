#include "tests/support/corpus.h"
#include "tests/ui/test_window.h"
#include "ui/models/log_model.h"
#include "ui/models/problems.h"
#include "ui/style/icons.h"

#include <QAbstractItemModelTester>

#include <random>

using namespace kiln;
using namespace kiln::test;

class WindowModelsTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { isolateFromDesktop(); }

private Q_SLOTS:
    void totalsAfterRowChangesEqualThoseOfAFreshTree();
    void sortsNamesAsPeopleDo();
    void longFoldersComeInPages();
    void filter_data();
    void filter();
    void onlyTheLatestWaitingJobRuns();
    void logKeepsItsLatestLines();
    void failuresAreListedUnderTheirRootCause();
    void textCanBeReadInBothThemes();
    void everyIconDraws();
};

namespace {

ResourceRow rowFor(const QString &path, State state = State::New)
{
    const QStringList parts = path.split('.');
    return {.name = parts.first(),
            .type = parts.last(),
            .tags = parts.mid(1, parts.size() - 2),
            .source = "packages/Core.source/" + path,
            .id = qHash(path),
            .state = state};
}

LiveSnapshot snapshotOf(const QStringList &paths, const QStringList &platforms = {"generic"})
{
    auto snapshot = std::make_shared<Snapshot>();
    for (const QString &platform : platforms) {
        TargetSnapshot &target = snapshot->targets.emplace_back(TargetSnapshot{"Core", platform});
        for (const QString &path : paths)
            target.rows.push_back(rowFor(path));
    }
    return {snapshot};
}

QString outline(const ResourceTree &tree, int node = ResourceTree::root)
{
    const Totals totals = tree.totals(node);
    QString text = u"%1 %2 %3\n"_s.arg(tree.label(node), totals.summary(), QString::number(totals.bytes));
    for (const int child : tree.children(node))
        text += outline(tree, child);
    return text;
}

double contrast(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

} // namespace

void WindowModelsTest::totalsAfterRowChangesEqualThoseOfAFreshTree()
{
    std::mt19937 random(7);
    QStringList paths;
    for (int file = 0; file < 40; ++file)
        paths.append(u"a%1/b%2/f%3.txt"_s.arg(random() % 3).arg(random() % 3).arg(file));
    LiveSnapshot live = snapshotOf(paths, {"generic", "pc"});
    ResourceModel model;
    const QAbstractItemModelTester tester(&model);
    model.setSnapshot(live);

    // The first batches come while the tree is still being made.
    for (int round = 0; round < 20; ++round) {
        QList<RowChange> changes;
        for (int count = 0; count < 10; ++count) {
            const int row = int(random() % paths.size());
            changes.append({int(random() % 2), row, rowFor(paths[row], State(random() % 5))});
            changes.last().value.built =
                std::make_shared<StoredTrace>(StoredTrace{.outputBytes = qint64(random() % 99)});
        }
        live.batches.append(std::make_shared<const QList<RowChange>>(changes));
        model.setSnapshot(live);
        if (round < 3)
            continue;
        QVERIFY(eventually([&] { return model.isSettled(); }));
        QCOMPARE(outline(model.tree()), outline(ResourceTree(live)));
    }
    QCOMPARE(model.tree().totals(ResourceTree::root).count(), 40);
    QCOMPARE(ResourceTree(live, {}, {}, {.isByPlatform = true}).totals(ResourceTree::root).count(), 80);
}

void WindowModelsTest::sortsNamesAsPeopleDo()
{
    const LiveSnapshot live = snapshotOf({"Zebra.txt", "apple.txt", "rock10.txt", "rock2.txt", "walls/a.txt"});
    const auto names = [&live](Qt::SortOrder direction) {
        const ResourceTree tree(live, {}, {ResourceColumn::Name, direction});
        QStringList labels;
        for (const int node : tree.resourcesBelow(ResourceTree::root))
            labels.append(tree.label(node).toString());
        return labels.join(' ');
    };
    QCOMPARE(names(Qt::AscendingOrder), "a.txt apple.txt rock2.txt rock10.txt Zebra.txt");
    QCOMPARE(names(Qt::DescendingOrder), "a.txt Zebra.txt rock10.txt rock2.txt apple.txt");
}

void WindowModelsTest::longFoldersComeInPages()
{
    QStringList paths;
    for (int file = 1; file <= 2 * ResourceTree::pageSize + 1; ++file)
        paths.append(u"f%1.txt"_s.arg(file));
    const LiveSnapshot live = snapshotOf(paths);
    const ResourceTree all(live);
    const int node = all.find("packages/Core.source/f2500.txt");
    const int platform = all.parent(all.parent(node));

    QCOMPARE(all.label(all.parent(node)), u"f2001.txt … f4000.txt");
    QCOMPARE(all.children(platform).size(), 3);
    QCOMPARE(all.totals(platform).count(), paths.size());
    const ResourceTree few(live, ResourceFilter("f2500"));
    QCOMPARE(few.key(few.find("packages/Core.source/f2500.txt")), all.key(node));
}

void WindowModelsTest::filter_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<bool>("matches");
    for (const char *text : {"", "CAFÉ", "cafe\u0301", "walls\\caf", "é.old.png", "type:pn", "Type: png", "tag:old",
                             "state:sta", "stale", "platform:pc old", "tag:"})
        QTest::addRow("has %s", text) << text << true;
    for (const char *text : {"source", "type:old", "tag:png", "state:built", "sta", "café new", "platform:ps3", ".*"})
        QTest::addRow("lacks %s", text) << text << false;
}

void WindowModelsTest::filter()
{
    QFETCH(QString, text);
    QFETCH(bool, matches);
    QCOMPARE(ResourceFilter(text).matches(rowFor("walls/café.old.png", State::Stale), "pc"), matches);
}

void WindowModelsTest::onlyTheLatestWaitingJobRuns()
{
    QList<int> received;
    LatestJob<int> job([&received](const auto &value) { received.append(*value); });
    for (int value = 1; value <= 5; ++value)
        job.request([value] { return value; });
    QVERIFY(eventually([&] { return job.isIdle(); }));
    job.request([] { return 6; });
    job.abandon();
    QVERIFY(eventually([&] { return job.isIdle(); }));

    QCOMPARE(received, QList({1, 5}));
}

void WindowModelsTest::logKeepsItsLatestLines()
{
    LogModel log;
    const QAbstractItemModelTester tester(&log);
    log.append(QList<LogLine>(LogModel::maxLines + 5, {.text = "old"}));
    log.append({{.severity = Severity::Error, .text = "two\nlines\n"}});

    QCOMPARE(log.rowCount(), LogModel::maxLines);
    log.setLeastSeverity(Severity::Warning);
    QCOMPARE(log.rowCount(), 2);
    QCOMPARE(log.lineText(1), "lines");
}

void WindowModelsTest::failuresAreListedUnderTheirRootCause()
{
    const Diagnostic broken = makeError("It is cut short.", "packages/Core.source/wood.png");
    Snapshot snapshot{.targets = {{"Core", "generic"}, {"Core", "pc"}}, .diagnostics = {makeWarning("Odd."), broken}};
    for (TargetSnapshot &target : snapshot.targets) {
        for (const char *path : {"chair.glb", "table.glb", "wood.png"}) {
            target.rows.push_back(rowFor(path, State::Failed));
            target.rows.back().failure = std::make_shared<Failure>(Failure{.diagnostics = {broken}});
        }
    }

    const Problems problems = findProblems(snapshot, {.extra = {broken}});

    QCOMPARE(problems.size(), 2);
    QCOMPARE(problemReport(problems),
             "packages/Core.source/wood.png: error: It is cut short.\n"
             "packages/Core.source/chair.glb: error: Cannot be built until wood.png is mended.\n"
             "packages/Core.source/table.glb: error: Cannot be built until wood.png is mended.\n"
             "kiln: warning: Odd.\n");
}

/// 4.5 to 1 is what WCAG 2 asks of ordinary text.
void WindowModelsTest::textCanBeReadInBothThemes()
{
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        QCOMPARE(themeColor(Tone::Window).lightness() < 128, theme == Theme::Dark);
        QCOMPARE_GE(contrast(themeColor(Tone::OnAccent), themeColor(Tone::AccentFill)), 4.5);
        for (int text = int(Tone::Text); text <= int(Tone::Info); ++text) {
            for (const Tone ground : {Tone::Window, Tone::Panel, Tone::Selection})
                QCOMPARE_GE(contrast(themeColor(Tone(text)), themeColor(ground)), 4.5);
        }
    }
}

void WindowModelsTest::everyIconDraws()
{
    QImage blank = themedIcon("add").pixmap(32).toImage();
    blank.fill(Qt::transparent);
    const QStringList files = filesBelow(checkoutPath("resources/icons"), {"*.svg"});
    QVERIFY(!files.isEmpty());
    for (const QString &file : files)
        QVERIFY2(themedIcon(QFileInfo(file).baseName()).pixmap(32).toImage() != blank, qPrintable(file));
}

QTEST_MAIN(WindowModelsTest)
#include "window_models_test.moc"
