#include "tests/release/deploy/test_store.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace kiln::test {
namespace {

QByteArray noise(qsizetype size, unsigned seed)
{
    std::mt19937 random(seed);
    QByteArray bytes(size, Qt::Uninitialized);
    std::ranges::generate(bytes, [&] { return char(random()); });
    return bytes;
}

QString addressOf(Daemon &server)
{
    const QString address = server.awaitOutput(uR"((http://127\.0\.0\.1:\d+)\D)"_s);
    // With no endpoint, rclone would turn to Amazon's.
    if (address.isEmpty())
        qFatal("The test's server did not start.");
    return address;
}

} // namespace

TestStore::TestStore(const QString &kind) : m_kind(kind), m_place("cdn:game/dev")
{
    const QString configuration = m_root.filePath("rclone.conf");
    qputenv("RCLONE_CONFIG", configuration.toUtf8());
    QVERIFY(makeFolder(m_root.filePath("files")) && writeFile(configuration, ""));
    QString remote;
    if (kind == u"folder") {
        m_place = folder();
        QVERIFY(writeFile(m_root.filePath("files/index.html"), ""));
    } else if (kind == u"webdav") {
        m_server.emplace("rclone", QStringList{"serve", "webdav", "--addr=127.0.0.1:0", "--dir-cache-time=0s",
                                               m_root.filePath("files")});
        const QString server = addressOf(*m_server);
        m_place = "cdn:dev";
        m_url = server + "/dev/";
        remote = "type = webdav\nurl = " + server;
    } else {
        // Debian's Python has the module. With keys of its own, rclone asks no other host for any.
        m_server.emplace("/usr/bin/python3", QStringList{checkoutPath("tests/release/deploy/s3_server.py")});
        const QString server = addressOf(*m_server);
        m_url = server + "/game/dev/";
        remote = "type = s3\nprovider = Other\nenv_auth = false\naccess_key_id = test\nsecret_access_key = test\n"
                 "region = us-east-1\nacl = public-read\nendpoint = "
                 + server;
        qunsetenv("AWS_CA_BUNDLE");
    }
    QVERIFY(writeFile(configuration, ("[cdn]\n" + remote + '\n').toUtf8()));
    if (kind == u"s3")
        QCOMPARE(runProgram("rclone", {"mkdir", "cdn:game"}).transcript(), "");
}

std::map<QString, QByteArray> TestStore::files() const
{
    if (m_kind != u"s3")
        return treeOf(folder());
    const QTemporaryDir copy;
    runProgram("rclone", {"copy", m_place, copy.path()});
    return treeOf(copy.path());
}

QJsonObject TestStore::manifest() const
{
    const QByteArray bytes = m_kind == u"s3" ? runProgram("rclone", {"cat", m_place + "/game.manifest"}).output
                                             : contents(folder() + "/game.manifest");
    return QJsonDocument::fromJson(bytes).object();
}

QStringList TestStore::faults() const
{
    // The manifest comes first, as it does for a player.
    const QJsonObject versions = manifest();
    auto there = m_kind == u"s3" ? files() : std::map<QString, QByteArray>();
    QStringList faults = versions.contains(u"latest") ? QStringList() : QStringList{"game.manifest"};
    const auto check = [&](const QString &name, const QJsonValue &size) {
        if (!there.contains(name)) {
            const auto bytes = readFile(folder() + '/' + name);
            there[name] = bytes ? *bytes : QByteArray();
        }
        const QByteArray digest = QCryptographicHash::hash(there[name], QCryptographicHash::Sha256).toHex();
        if (there[name].size() != size.toInteger() || (!name.endsWith(u".zst") && !name.startsWith(digest)))
            faults.append(name);
    };
    for (const QJsonValue version : versions) {
        for (const QJsonValue entry : version["packages"]["generic"].toArray()) {
            check(entry["file"].toString(), entry["size"]);
            if (const QJsonValue size = entry["encodings"]["zstd"]; size.isDouble())
                check(entry["file"].toString() + ".zst", size);
            for (const QJsonValue patch : entry["patches"].toArray())
                check(patch["file"].toString(), patch["size"]);
        }
    }
    return faults;
}

void TestStore::disconnect()
{
    m_server.reset();
    QVERIFY(QDir(m_root.path()).rename("files", "unmounted") && makeFolder(m_root.filePath("files")));
}

Clone::Clone(const TestStore &store, const QByteArray &moreSettings)
{
    writeProjectFile("publish.json",
                     "{name: 'game', destinations: {dev: '" + store.place().toUtf8() + "'}, " + moreSettings + '}');
    write("bulk.txt", noise(20'000, 1));
    writeProjectFile("packages/Levels.source/map.txt", noise(5000, 2));
}

QJsonObject Clone::release(const QByteArray &text, const QStringList &options) const
{
    write("a.txt", text);
    const BuildRun run = publish(options);
    if (!run.succeeded())
        QTest::qFail(qUtf8Printable(run.messages), __FILE__, __LINE__);
    return run.json;
}

} // namespace kiln::test
