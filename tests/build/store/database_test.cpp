#include "core/base/network_drive.h"
#include "core/build/store/database.h"
#include "tests/support/machine.h"

using namespace kiln;
using namespace kiln::test;

namespace {

std::unique_ptr<Database> open(const QString &file, Database::Access access, Database::Drive drive)
{
    Diagnostics warnings;
    auto database = Database::open(file, access, drive, warnings);
    if (!database)
        qFatal("%s", qUtf8Printable(database.error().toString()));
    return std::move(*database);
}

void writeNote(Database &database, const QByteArray &value)
{
    database.setNote("note", value);
    database.saveNotes();
    QVERIFY(database.commit());
}

} // namespace

class DatabaseTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void tellsNetworkDrives()
    {
        for (const char *type : {"nfs4", "cifs", "fuse.sshfs", "9p", "lustre"})
            QVERIFY2(isNetworkFileSystem(type), type);
        for (const char *type : {"ext4", "NTFS", "fuseblk", "fuse.gocryptfs", "zfs"})
            QVERIFY2(!isNetworkFileSystem(type), type);
        QVERIFY(!isOnNetworkDrive("/proc/no/such/file"));
    }

    void aNetworkDriveGetsNoWriteAheadLog()
    {
        using enum Database::Access;
        using enum Database::Drive;
        const QTemporaryDir local, share;
        const auto first = open(local.filePath("kiln.db"), Write, Local);
        writeNote(*first, "only in the log");
        for (const char *name : {"kiln.db", "kiln.db-wal"})
            QVERIFY(QFile::copy(local.filePath(name), share.filePath(name)));
        const QString file = share.filePath("kiln.db");

        const auto reader = open(file, Read, Network);
        QCOMPARE(reader->note("note"), "only in the log");
        const auto writer = open(file, Write, Network);
        writeNote(*writer, "later");

        QCOMPARE(filesBelow(share.path()), QStringList{file});
        QVERIFY(!reader->isCurrent());
        QCOMPARE(open(file, Read, Network)->note("note"), "later");
    }

    void aReadOnlyProjectCanBeLookedAt()
    {
        const TestProject project({}, "a game?#%");
        project.write("a.txt", "a");
        project.write("b.txt", "b");
        KILN_BUILD(project);
        project.write("b.txt", "changed");
        QCOMPARE(runProgram("chmod", {"-R", "a-w", project.root()}).exitCode, 0);
        const auto restoring = qScopeGuard([&] { runProgram("chmod", {"-R", "u+w", project.root()}); });

        const ProgramRun status = kilnWithoutPrivileges(project, {"status"});
        const ProgramRun sizes = kilnWithoutPrivileges(project, {"sizes", "--json"});

        KILN_VERIFY_CONTAINS(status.transcript(), "1 stale");
        KILN_VERIFY_CONTAINS(status.transcript(), "1 built");
        QCOMPARE(status.exitCode, 0);
        QVERIFY2(sizes.json()["resources"].toArray().size() == 2, sizes.transcript());
    }

    void aLockIsNotBlamedOnTheDisk()
    {
        const TestProject project;
        KILN_BUILD(project);
        project.write("a.txt", "a");
        Sqlite viewer(project.path("database/kiln.db"), Sqlite::Mode::Shared);
        viewer.write("DELETE FROM failures");

        const BuildRun run = project.build();

        KILN_VERIFY_CONTAINS(run.messages, "Another program has locked the build database");
        QVERIFY(!run.messages.contains("space"));
        QVERIFY(viewer.commit());
        KILN_BUILD(project);
    }
};

QTEST_GUILESS_MAIN(DatabaseTest)
#include "database_test.moc"
