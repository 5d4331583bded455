#include "core/release/patch/make_patch.h"
#include "tests/runtime/support/expectations.h"
#include "tests/runtime/support/test_package.h"
#include "tests/support/run_program.h"

#include <kiln/patch.h>
#include <kiln/update.h>

#include <QtEndian>

#include <zstd.h>

using namespace kiln;
using namespace kiln::test;

namespace {

constexpr qsizetype KB = 1 << 10;
constexpr qsizetype MB = 1 << 20;

QByteArray packageOf(const QList<TestResource> &resources)
{
    return archiveOf(packageFiles(resources));
}

runtime::Expected<QByteArray> patched(const QByteArray &oldPackage, const QByteArray &patch)
{
    QByteArray result;
    KILN_RUNTIME_TRY(runtime::applyPatch(std::as_bytes(std::span(oldPackage)), std::as_bytes(std::span(patch)),
                                         [&](runtime::Bytes piece) {
                                             result.append(piece);
                                             return runtime::Expected<void>();
                                         }));
    return result;
}

std::string fileNameOf(const QByteArray &bytes, const char *extension)
{
    return Digest::of(bytes).hex() + extension;
}

/// A published channel, and a player's folder.
struct Channel
{
    std::map<std::string, QByteArray> files;
    std::vector<std::string> requests;
    QTemporaryDir player;

    runtime::Expected<runtime::Package> obtain(const runtime::PackageEntry &entry)
    {
        requests.clear();
        return runtime::obtainPackage(
            entry, player.path().toStdString(),
            [this](const std::string &file, const auto &destination) -> runtime::Expected<void> {
                requests.push_back(file);
                if (!files.contains(file) || !writeFile(QFileInfo(destination).filePath(), files[file]))
                    return runtime::Error{"not found"};
                return {};
            });
    }
};

} // namespace

class PatchTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Makes a patch, and fails the test unless it gives `after` exactly.
    QByteArray checkedPatch(const QByteArray &before, const QByteArray &after)
    {
        QByteArray patch;
        [&] {
            QVERIFY(writeFile(m_folder.filePath("old"), before) && writeFile(m_folder.filePath("new"), after));
            const auto summary =
                makePatch(m_folder.filePath("old"), m_folder.filePath("new"), [&](QByteArrayView bytes) {
                    patch.append(bytes);
                    return Result<void>();
                });
            QVERIFY(summary);
            QCOMPARE(summary->patch, (Content{Digest::of(patch), patch.size()}));
            const auto result = patched(before, patch);
            KILN_VERIFY_OK(result);
            QVERIFY(*result == after);
        }();
        return patch;
    }

private Q_SLOTS:
    void deletingAndRenamingCostAlmostNothing()
    {
        const QByteArray a = noise(300 * KB, 1), b = noise(100 * KB + 7, 2), c = noise(100 * KB, 3);
        const QByteArray before = packageOf({{"a", a}, {"b", b}, {"c", c}});
        QCOMPARE_LT(checkedPatch(before, before).size(), 128);
        QCOMPARE_LT(checkedPatch(before, packageOf({{"a", a}, {"c", c}})).size(), KB);
        QCOMPARE_LT(checkedPatch(before, packageOf({{"c", c}, {"renamed", b}, {"z", a}})).size(), 2 * KB);
    }

    void oneChangeDoesNotPayForALargeIndex()
    {
        QList<TestResource> resources;
        for (int i = 0; i < 20000; ++i)
            resources.append({u"r%1"_s.arg(i), QByteArray::number(i)});
        const QByteArray before = packageOf(resources);
        resources[100].data = noise(64 * KB, 1);
        resources.removeAt(19000);
        QCOMPARE_LT(checkedPatch(before, packageOf(resources)).size(), 68 * KB);
    }

    void editsInsideALargeFileAreFoundAfterItsContentMoves()
    {
        const QByteArray movie = noise(36 * MB, 1);
        QByteArray edited = movie;
        edited.insert(35 * MB, noise(10 * KB, 2)).remove(3 * MB, 17 * MB).insert(MB, "a new scene");
        // The piece that spans the cut keeps the larger of its two sides, so 2 MB of it are sent again.
        QCOMPARE_LT(checkedPatch(packageOf({{"movie", movie}}), packageOf({{"movie", edited}})).size(),
                    2 * MB + 32 * KB);

        edited = movie;
        edited.insert(20 * MB, noise(10 * KB, 2));
        QCOMPARE_LT(checkedPatch(packageOf({{"movie", movie}}), packageOf({{"movie", edited}})).size(), 12 * KB);
    }

    void randomEditsComeBackExactly()
    {
        std::mt19937 random(9);
        QList<TestResource> resources{{"first", ""}};
        for (int round = 0; round < 80; ++round) {
            const QByteArray before = packageOf(resources);
            for (int edit = 0; edit < 3; ++edit) {
                const qsizetype which = random() % resources.size();
                QByteArray &data = resources[which].data;
                const QByteArray fresh = noise(random() % 4 ? random() % 1025 : random() % (400 * KB), random());
                if (random() % 2)
                    data.replace(random() % (data.size() + 1), random() % 2000, fresh);
                else if (resources.size() > 6)
                    resources.removeAt(which);
                else
                    resources.insert(which, {u"r%1"_s.arg(random()), random() % 2 ? fresh : data});
            }
            checkedPatch(before, packageOf(resources));
        }
    }

    void filesThatAreNotWholeArchivesWorkToo()
    {
        const QByteArray package = packageOf({{"a", noise(5000, 1)}});
        const QList<QByteArray> files{{}, "short", noise(300 * KB, 2), package, package.first(3000)};
        for (const QByteArray &before : files) {
            for (const QByteArray &after : files)
                checkedPatch(before, after);
        }
    }

    void zstdReadsADecodeStep()
    {
        const QByteArray before = noise(400, 1), after = before + "and more";
        const QByteArray step = checkedPatch(before, after).sliced(96);
        QCOMPARE(step[0], char(runtime::patch_format::Step::Decode));
        QVERIFY(writeFile(m_folder.filePath("frame"), step.sliced(33, qFromLittleEndian<qint64>(step.data() + 25))));
        QCOMPARE(runProgram("zstd", {"-dc", "--patch-from=old", "frame"}, m_folder.path()).output, after);
    }

    void damageNeverGivesAWrongPackage()
    {
        const QByteArray before = packageOf({{"a", "one"}, {"b", "kept"}}),
                         after = packageOf({{"a", "two"}, {"b", "kept"}});
        const QByteArray patch = checkedPatch(before, after);
        for (qsizetype i = 0; i < patch.size(); ++i) {
            QVERIFY(!patched(before, patch.first(i)));
            QByteArray flipped = patch;
            flipped[i] ^= 0x10;
            const auto result = patched(before, flipped);
            QVERIFY(!result || *result == after);
        }
        KILN_VERIFY_CONTAINS(errorOf(patched(QByteArray(before).replace("kept", "lost"), patch)), "wrong SHA-256");
        KILN_VERIFY_CONTAINS(errorOf(patched(before, QByteArray(patch).replace(8, 1, "\2"))), "version 2");
    }

    void errorsStopTheMaker()
    {
        checkedPatch("a", "b");
        const ByteSink fullDisk = [](QByteArrayView) { return Result<void>(makeError("full")); };
        QCOMPARE(makePatch(m_folder.filePath("old"), m_folder.filePath("new"), fullDisk).error().message, "full");
        QCOMPARE(makePatch(m_folder.filePath("gone"), m_folder.filePath("new"), fullDisk).error().file,
                 m_folder.filePath("gone"));
    }

    void gamesUpdateThroughAPatchAndFallBackToTheDownload()
    {
        const QByteArray before = packageOf({{"a", "one"}}), after = packageOf({{"a", "two"}});
        const QByteArray patch = checkedPatch(before, after);
        const std::string oldFile = fileNameOf(before, ".package"), newFile = fileNameOf(after, ".package");
        const std::string patchFile = fileNameOf(patch, ".patch");
        const std::string manifest = uR"({
            "v1": {"version": 1, "packages": {"pc": [{"name": "Core", "file": "%1"}]}},
            "latest": {"version": 2, "packages": {"pc": [
                {"name": "Core", "file": "%2", "patches": [{"from": "%1", "file": "%3", "size": 1}]}]}}
        })"_s.arg(QLatin1StringView(oldFile), QLatin1StringView(newFile), QLatin1StringView(patchFile))
                                         .toStdString();
        const auto first = runtime::Release::parse(manifest, "pc", "v1")->packages.at(0);
        const auto second = runtime::Release::parse(manifest, "pc", "v2")->packages.at(0);
        KILN_VERIFY_CONTAINS(errorOf(runtime::Release::parse(manifest, "ps3")), "no platform \"ps3\"");

        Channel channel{{{oldFile, before}, {newFile, after}, {patchFile, patch}}};
        const QDir player(channel.player.path());
        const auto requestsToUpdate = [&] {
            QFile::remove(player.filePath(QString::fromStdString(newFile)));
            const auto package = channel.obtain(second);
            return package && runtime::asText(*package->find("a")->read()) == "two" ? channel.requests
                                                                                    : std::vector<std::string>();
        };
        QCOMPARE(requestsToUpdate(), std::vector{newFile});

        KILN_VERIFY_OK(channel.obtain(first));
        QCOMPARE(requestsToUpdate(), std::vector{patchFile});
        KILN_VERIFY_OK(channel.obtain(second));
        QVERIFY(channel.requests.empty());

        channel.files[patchFile] = checkedPatch(before, packageOf({{"a", "something else"}}));
        QCOMPARE(requestsToUpdate(), (std::vector{patchFile, newFile}));
        channel.files.erase(patchFile);
        QCOMPARE(requestsToUpdate(), (std::vector{patchFile, newFile}));

        channel.files[newFile] = before;
        QVERIFY(requestsToUpdate().empty());
        QCOMPARE(player.entryList(QDir::Files), QStringList{QString::fromStdString(oldFile)});
        KILN_VERIFY_CONTAINS(errorOf(channel.obtain({"Core", "../elsewhere.package", {}})),
                             "not a package's file name");
    }

    void gamesFetchTheCompressedCopyAndFallBackToThePackage()
    {
        const QByteArray package = packageOf({{"a", noise(200 * KB, 1).toHex()}});
        QByteArray packed(package.size(), '\0');
        packed.resize(qsizetype(ZSTD_compress(packed.data(), packed.size(), package.data(), package.size(), 3)));
        const std::string file = fileNameOf(package, ".package"), copy = file + ".zst";
        const QString manifest = uR"({"latest": {"version": 1, "packages": {"pc": [
            {"name": "Core", "file": "%1", "size": %2, "encodings": {"zstd": %3}}]}}})"_s.arg(QLatin1StringView(file))
                                     .arg(package.size())
                                     .arg(packed.size());
        const auto entry = runtime::Release::parse(manifest.toStdString(), "pc")->packages.at(0);

        for (const QByteArray &served : {packed, packed.first(packed.size() / 2), package, QByteArray()}) {
            Channel channel{{{file, package}, {copy, served}}};
            KILN_VERIFY_OK(channel.obtain(entry));
            QCOMPARE(channel.requests, (served == packed ? std::vector{copy} : std::vector{copy, file}));
            QCOMPARE(QDir(channel.player.path()).entryList(QDir::Files), QStringList{QString::fromStdString(file)});
        }
    }
};

QTEST_GUILESS_MAIN(PatchTest)
#include "patch_test.moc"
