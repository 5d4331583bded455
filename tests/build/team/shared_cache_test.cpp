#include "core/base/installation.h"
#include "core/build/cache/cache_entry.h"
#include "tests/build/team/servers.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

using namespace kiln;
using namespace kiln::test;

class SharedCacheTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void secondCopyRunsNoProcessorAndPublishesTheSame();
    void resultsAreSharedOnlyWhereTheirInputsMatch();
    void whatWasBuiltWithoutTheCacheIsUploadedOnce();
    void watchingFetchesAndUploads();
    void readOnlyForceAndVerifyKeepTheirDistance();
    void damageCostsOneWarningAndIsMended_data();
    void damageCostsOneWarningAndIsMended();
    void absentAndSilentCachesCostOneWarning();
    void refusedUploadsCostOneWarning();
    void passingFaultsAreTriedAgain();
    void aFileThatIsTooLargeStopsNoOtherUpload();
    void otherStoresSayMissingTheirOwnWay_data();
    void otherStoresSayMissingTheirOwnWay();
    void slowDownloadIsMadeInstead();
    void uploadsHoldUpNoBuild();
    void credentialsWorkOverTlsAndReachNoLog();
    void entryIsRefusedUnlessWholeAndPlausible();
    void shardsSplitEvenlyWhateverIsCached();
};

namespace {

/// Three scripts. One's output takes two pieces.
struct ScriptProject : TestProject
{
    ScriptProject()
    {
        runJobsAsScripts(*this);
        write("a.job", "echo alpha");
        write("b.job", "seq 5000");
        write("c.job", "seq 700000");
    }

    [[nodiscard]] BuildRun buildWith(const QString &cache, const QStringList &options = {}) const
    {
        return build(QStringList{"--shared-cache", cache} + options);
    }
};

void expectLocalBuild(const BuildRun &run, int ran, const QString &warning)
{
    QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
    QCOMPARE(run.ran, ran);
    QVERIFY2(run.diagnostics.size() == 1, qUtf8Printable(run.messages));
    KILN_VERIFY_CONTAINS(run.messages, warning);
}

} // namespace

void SharedCacheTest::secondCopyRunsNoProcessorAndPublishesTheSame()
{
    const Nginx nginx;
    const TestProject first;
    makeSample(first);
    const BuildRun made = first.publish({"--shared-cache", nginx.writerUrl()});
    QVERIFY2(made.succeeded(), qUtf8Printable(made.messages));
    const QTemporaryDir folder;
    const int uploaded = first.build({"--shared-cache", folder.filePath("cache")}).json["uploaded"].toInt();
    QCOMPARE_GT(uploaded, 20);

    for (const QString &cache : {nginx.url(), folder.filePath("cache")}) {
        const TestProject second;
        makeSample(second);
        const BuildRun run = second.publish({"--shared-cache", cache});

        QVERIFY2(run.succeeded(), qUtf8Printable(run.messages));
        QCOMPARE(run.messages, made.messages);
        QCOMPARE(run.json["fetched"].toInt(), uploaded);
        QCOMPARE(run.json["work"]["workersStarted"].toInt(-1), 0);
        QCOMPARE(run.json["packages"], made.json["packages"]);
        QVERIFY(targetsOf(second) == targetsOf(first));
        QSet<QString> fetchedTypes;
        for (const QJsonValue row : second.kiln({"status", "--json"}).json().value("resources").toArray()) {
            if (row["origin"] == "shared-cache")
                fetchedTypes.insert(row["type"].toString());
        }
        QVERIFY(fetchedTypes.contains({"texture", "model", "sound", "level"}));
    }

    const QStringList pieces = filesBelow(nginx.cacheFolder() + "/cas");
    for (const QString &piece : pieces)
        QCOMPARE(QCryptographicHash::hash(contents(piece), QCryptographicHash::Sha256).toHex(), piece.right(64));
    QCOMPARE(runProgram("zstd", QStringList{"--test"} + pieces).exitCode, 0);
}

void SharedCacheTest::resultsAreSharedOnlyWhereTheirInputsMatch()
{
    const QTemporaryDir cache;
    const auto buildCopy = [&](const QByteArray &included) {
        const TestProject project;
        runJobsAsScripts(project);
        project.writeProjectFile("included", included);
        project.write("a.job", "cat included; echo 'a: included' > \"$1\"");
        const BuildRun run = project.build({"--shared-cache", cache.path()});
        return QString(project.output("a") + (run.ran == 0 ? " fetched" : " made"));
    };

    QCOMPARE(buildCopy("one"), "one made");
    QCOMPARE(buildCopy("two"), "two made");
    QCOMPARE(buildCopy("one"), "one fetched");
    QCOMPARE(buildCopy("two"), "two fetched");
}

void SharedCacheTest::whatWasBuiltWithoutTheCacheIsUploadedOnce()
{
    const QTemporaryDir cache;
    const ScriptProject project;
    project.write("copied.txt", "A copy is quicker to make.");
    KILN_BUILD(project);

    QCOMPARE(project.buildWith(cache.path()).json["uploaded"], 3);
    QCOMPARE(project.buildWith(cache.path()).json["uploaded"], 0);
    QCOMPARE(ScriptProject().buildWith(cache.path()).json["fetched"], 3);

    QCOMPARE(runProgram("find", {cache.path(), "-type", "f", "-delete"}).exitCode, 0);
    QCOMPARE(project.kiln({"build", "--json"}, {"KILN_SHARED_CACHE=" + cache.path()}).json().value("uploaded"), 3);
}

void SharedCacheTest::watchingFetchesAndUploads()
{
    const Nginx nginx;
    const ScriptProject colleague;
    QCOMPARE(colleague.buildWith(nginx.writerUrl()).ran, 3);
    const ScriptProject project;
    QProcess watch;
    startKiln(watch, project, {"watch", "--shared-cache", nginx.writerUrl()});
    QVERIFY(waitForOutput(watch, "3 from the shared cache"));

    project.write("a.job", "echo saved");
    QVERIFY(waitForOutput(watch, "1 processed"));
    watch.terminate();
    QVERIFY(watch.waitForFinished(120'000));

    colleague.write("a.job", "echo saved");
    QCOMPARE(colleague.buildWith(nginx.url()).json["fetched"], 1);
}

void SharedCacheTest::readOnlyForceAndVerifyKeepTheirDistance()
{
    const QTemporaryDir cache;
    QCOMPARE(ScriptProject().buildWith(cache.path(), {"--shared-cache-read-only"}).ran, 3);
    QVERIFY(QDir(cache.path()).isEmpty());

    const ScriptProject project;
    QCOMPARE(project.buildWith(cache.path()).ran, 3);
    QCOMPARE(ScriptProject().buildWith(cache.path(), {"--shared-cache-read-only"}).restored, 3);
    QCOMPARE(ScriptProject().buildWith(cache.path(), {"--force"}).ran, 3);
    QCOMPARE(project.kiln({"verify", "--json", "--shared-cache", cache.path()}).json().value("ran"), 3);
}

void SharedCacheTest::damageCostsOneWarningAndIsMended_data()
{
    QTest::addColumn<QString>("script");
    QTest::newRow("cut entries") << "truncate -s 60 ac/*";
    QTest::newRow("empty entries") << "truncate -s 0 ac/*";
    QTest::newRow("huge entries") << "truncate -s 100G ac/*";
    QTest::newRow("swapped entries") << "set -- ac/*; mv $1 x; mv $2 $1; mv $3 $2; mv $4 $3; mv x $4";
    QTest::newRow("cut pieces") << "truncate -s -1 cas/*";
    QTest::newRow("longer pieces") << "truncate -s +1 cas/*";
    QTest::newRow("changed pieces") << "for f in cas/*; do printf X | dd of=$f bs=1 seek=12 conv=notrunc; done";
    QTest::newRow("lost pieces") << "rm cas/*";
}

void SharedCacheTest::damageCostsOneWarningAndIsMended()
{
    QFETCH(QString, script);
    const Nginx nginx;
    const ScriptProject first;
    QCOMPARE(first.buildWith(nginx.writerUrl()).ran, 3);
    QCOMPARE(runProgram("sh", {"-ec", script}, nginx.cacheFolder()).exitCode, 0);

    expectLocalBuild(ScriptProject().buildWith(nginx.cacheFolder(), {"--shared-cache-read-only"}), 3, "damaged");
    const ScriptProject second;
    expectLocalBuild(second.buildWith(nginx.writerUrl()), 3, "damaged");
    QVERIFY(targetsOf(second) == targetsOf(first));

    const BuildRun third = ScriptProject().buildWith(nginx.url());
    QCOMPARE(third.restored, 3);
    QCOMPARE(third.messages, "");
}

void SharedCacheTest::absentAndSilentCachesCostOneWarning()
{
    const QTemporaryDir folder;
    expectLocalBuild(ScriptProject().buildWith(folder.filePath("unmounted/cache")), 3, "no such folder");
    QVERIFY(QDir(folder.path()).isEmpty());

    QTcpSocket closed;
    QVERIFY(closed.bind(QHostAddress(QHostAddress::LocalHost)));
    expectLocalBuild(ScriptProject().buildWith(u"http://127.0.0.1:%1"_s.arg(closed.localPort())), 3, "cannot be read");

    // strace holds up the opening of entries, like a share whose server is gone. Both waits run at once.
    QCOMPARE(ScriptProject().buildWith(folder.path()).ran, 3);
    QStringList delay{"-f", "--seccomp-bpf", "-o", "/dev/null",
                      "-e", "trace=openat",  "-e", "inject=openat:delay_enter=8s"};
    // The leak sanitizer cannot run under a tracer.
    delay << "-E" << "ASAN_OPTIONS=detect_leaks=0";
    for (const QString &entry : filesBelow(folder.filePath("ac")))
        delay << "-P" << entry;
    const ScriptProject onShare;
    QProcess hung;
    hung.start("strace", delay << companionProgram("kiln") << "build" << "-p" << onShare.root() << "--shared-cache"
                               << folder.path());
    QTcpServer silent;
    QVERIFY(silent.listen(QHostAddress::LocalHost));
    expectLocalBuild(ScriptProject().buildWith(u"http://127.0.0.1:%1"_s.arg(silent.serverPort())), 3, "too slow");
    QVERIFY(hung.waitForFinished(120'000));
    QCOMPARE(hung.exitCode(), 0);
    QCOMPARE(hung.readAllStandardError().count("too slow"), 1);
}

void SharedCacheTest::refusedUploadsCostOneWarning()
{
    Nginx nginx("if ($request_method = PUT) { return 507; }");
    const ScriptProject project;
    expectLocalBuild(project.buildWith(nginx.writerUrl()), 3, "HTTP 507");

    nginx.restart("if ($request ~ '^PUT /ac/') { return 400; }");
    expectLocalBuild(ScriptProject().buildWith(nginx.writerUrl()), 3, "--disable_http_ac_validation");

    nginx.restart({});
    expectLocalBuild(ScriptProject().buildWith(nginx.url()), 3, "refuses uploads (HTTP 401)");
    QCOMPARE(project.buildWith(nginx.writerUrl()).json["uploaded"], 3);
}

void SharedCacheTest::passingFaultsAreTriedAgain()
{
    Daemon server("python3", {checkoutPath("tests/build/team/flaky_cache.py")});
    const QString url = "http://127.0.0.1:" + server.awaitOutput("(\\d+)\n");

    const BuildRun first = ScriptProject().buildWith(url);
    QCOMPARE(first.messages, "");
    QCOMPARE(first.json["uploaded"], 3);
    const BuildRun second = ScriptProject().buildWith(url);
    QCOMPARE(second.messages, "");
    QCOMPARE(second.json["fetched"], 3);

    const Nginx down("return 503;");
    expectLocalBuild(ScriptProject().buildWith(down.url(), {"--shared-cache-read-only"}), 3, "HTTP 503");
}

void SharedCacheTest::aFileThatIsTooLargeStopsNoOtherUpload()
{
    const Nginx nginx("if ($content_length ~ ......) { return 413; }");
    const auto buildCopy = [&] {
        const ScriptProject project;
        // The largest source is built first.
        project.write("c.job", "head -c 300000 /dev/urandom");
        return project.buildWith(nginx.writerUrl(), {"-j1"});
    };

    const BuildRun first = buildCopy();

    expectLocalBuild(first, 3, "takes no file of 300");
    QCOMPARE(first.json["uploaded"], 2);
    QCOMPARE(buildCopy().json["fetched"], 2);
}

void SharedCacheTest::otherStoresSayMissingTheirOwnWay_data()
{
    QTest::addColumn<QByteArray>("answer");
    QTest::newRow("no content") << QByteArray("204");
    QTest::newRow("S3") << QByteArray("403 '<Error><Code>AccessDenied</Code></Error>'");
    QTest::newRow("a CDN before S3") << QByteArray("403");
}

void SharedCacheTest::otherStoresSayMissingTheirOwnWay()
{
    QFETCH(QByteArray, answer);
    const Nginx nginx("error_page 404 = @missing; location @missing { return " + answer + "; }");
    const BuildRun first = ScriptProject().buildWith(nginx.writerUrl());
    QCOMPARE(first.messages, "");
    QCOMPARE(first.json["uploaded"], 3);

    const ScriptProject project;
    project.write("new.job", "echo a source that is asked for first");
    const BuildRun second = project.buildWith(nginx.url(), {"--shared-cache-read-only"});
    QCOMPARE(second.messages, "");
    QCOMPARE(second.json["fetched"], 3);
}

void SharedCacheTest::slowDownloadIsMadeInstead()
{
    Nginx nginx;
    const auto buildCopy = [&] {
        const TestProject project;
        runJobsAsScripts(project);
        project.write("noise.job", "head -c 12000000 /dev/urandom");
        return project.build({"--shared-cache", nginx.writerUrl()});
    };
    QCOMPARE(buildCopy().json["uploaded"], 1);

    nginx.restart("limit_rate 100k;");
    const BuildRun run = buildCopy();

    expectLocalBuild(run, 1, "quicker to build");
    QCOMPARE(run.json["uploaded"], 0);
}

void SharedCacheTest::uploadsHoldUpNoBuild()
{
    // With --force nothing is fetched, so only uploads meet the server, which never answers.
    QTcpServer silent;
    QVERIFY(silent.listen(QHostAddress::LocalHost));
    const ScriptProject project;
    QProcess build;
    startKiln(build, project,
              {"build", "--force", "-j1", "--shared-cache", u"http://127.0.0.1:%1"_s.arg(silent.serverPort())});

    QVERIFY(waitForOutput(build, "Waiting for uploads"));
    QCOMPARE(project.manifest().size(), 3);
    build.terminate();
    QVERIFY(build.waitForFinished(120'000));
    QCOMPARE(build.exitStatus(), QProcess::NormalExit);
}

void SharedCacheTest::credentialsWorkOverTlsAndReachNoLog()
{
    const Nginx nginx("auth_basic Kiln; auth_basic_user_file writers;", true);
    const QString authority = "KILN_SHARED_CACHE_CA=" + nginx.certificateFile();
    QByteArray said;
    const auto buildCopy = [&](const QString &cache, const QStringList &variables) {
        const TestProject project;
        runJobsAsScripts(project);
        project.write("nosy.job", "env | grep -e ^KILN_SHARED -e ^PATH= | tee /dev/stderr");
        const ProgramRun run = project.kiln({"build"}, variables + QStringList{"KILN_SHARED_CACHE=" + cache});
        said += run.transcript();
        for (const auto &[name, bytes] : treeOf(project.root()))
            said += bytes;
        return run.transcript();
    };

    KILN_VERIFY_CONTAINS(buildCopy(nginx.writerUrl(), {}), "cannot be read");
    KILN_VERIFY_CONTAINS(buildCopy(nginx.url("artist:s3cret-guess"), {authority}), "refuses access (HTTP 401)");
    KILN_VERIFY_CONTAINS(buildCopy(nginx.url("artist:s3cret/unescaped"), {}), "must be a folder, or a URL");
    KILN_VERIFY_CONTAINS(buildCopy(nginx.writerUrl().remove("https://"), {}), "must be a folder, or a URL");
    KILN_VERIFY_CONTAINS(buildCopy(nginx.writerUrl(), {authority}), "1 processed");
    KILN_VERIFY_CONTAINS(buildCopy(nginx.url(), {authority, "KILN_SHARED_CACHE_USER=artist",
                                                 u"KILN_SHARED_CACHE_PASSWORD="_s + Nginx::password}),
                         "1 from the shared cache");
    const Nginx withToken("if ($http_authorization != 'Bearer s3cret') { return 403; }");
    const QStringList reading{"KILN_SHARED_CACHE_READ_ONLY=1"};
    KILN_VERIFY_CONTAINS(buildCopy(withToken.url(), reading), "HTTP 403");
    QVERIFY(!buildCopy(withToken.url(), reading + QStringList{"KILN_SHARED_CACHE_TOKEN=s3cret"}).contains("warning"));

    QVERIFY(said.contains("PATH="));
    QVERIFY(!said.contains("s3cret"));
}

void SharedCacheTest::entryIsRefusedUnlessWholeAndPlausible()
{
    const Digest key = Digest::of("key");
    const SharedResult good{.trace = {.outputs = {{".ktx2", {Digest::of("output"), 100}}}},
                            .pieces = {{{Digest::of("piece"), 50}}}};
    const auto isTaken = [&](const std::function<void(SharedResult &)> &change) {
        SharedResult result = good;
        change(result);
        return decodeEntry(key, {}, encodeEntry(key, {result})).has_value();
    };

    QVERIFY(isTaken([](SharedResult &) {}));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.outputs[0].tail = "/../other"; }));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.outputs[0].tail = std::string(200, 'x'); }));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.outputs[0].content.size = -1; }));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.outputs[0].content.size = 1LL << 50; }));
    QVERIFY(!isTaken([](SharedResult &result) { result.pieces[0][0].size = 1LL << 40; }));
    QVERIFY(!isTaken([](SharedResult &result) { result.pieces[0].clear(); }));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.diagnostics = {makeError("Broken.")}; }));
    QVERIFY(!isTaken([](SharedResult &result) { result.trace.observations = {{{Query::Kind(99), "x"}}}; }));
    QVERIFY(!decompress(compress(QByteArray(101, 0)), 100));

    const QByteArray entry = encodeEntry(key, {good});
    std::mt19937 random(10);
    for (qsizetype place = 0; place < entry.size(); ++place) {
        QByteArray changed = entry;
        changed[place] = char(changed[place] ^ (1 + random() % 255));
        QVERIFY(!decodeEntry(key, {}, changed));
        QVERIFY(!decodeEntry(key, {}, entry.first(place)));
    }
}

void SharedCacheTest::shardsSplitEvenlyWhateverIsCached()
{
    const auto fill = [](const TestProject &project) {
        runJobsAsScripts(project);
        for (int number = 0; number < 10; ++number)
            project.write(u"%1.job"_s.arg(number), "echo " + QByteArray::number(number));
    };
    const QTemporaryDir cache;
    const TestProject project;
    fill(project);
    const auto before = treeOf(project.root());
    const auto buildShard = [&](const QString &shard) {
        const QTemporaryDir node;
        const BuildRun run =
            project.build({"--shard", shard, "--work-dir", node.path(), "--shared-cache", cache.path()});
        return u"exit %1, ran %2, restored %3"_s.arg(run.exitCode).arg(run.ran).arg(run.restored);
    };

    QCOMPARE(buildShard("2/3"), "exit 0, ran 3, restored 0");
    QCOMPARE(buildShard("1/3"), "exit 0, ran 4, restored 0");
    QCOMPARE(buildShard("2/3"), "exit 0, ran 0, restored 3");
    QCOMPARE(buildShard("3/3"), "exit 0, ran 3, restored 0");
    QCOMPARE(buildShard("11/11"), "exit 0, ran 0, restored 0");
    QVERIFY(treeOf(project.root()) == before);
    QCOMPARE(project.build({"--shared-cache", cache.path()}).restored, 10);

    const TestProject alone;
    fill(alone);
    QCOMPARE(alone.build({"--shard", "3/3"}).ran, 3);
    QCOMPARE(alone.build({"--shard", "3/3"}).ran, 0);
    QCOMPARE(alone.build().ran, 7);
    QVERIFY(targetsOf(alone) == targetsOf(project));
    for (const QString wrong : {"0/3", "4/3", "3", "1/2/3", "a/b"})
        QCOMPARE(alone.build({"--shard", wrong}).exitCode, 2);
}

QTEST_GUILESS_MAIN(SharedCacheTest)
#include "shared_cache_test.moc"
