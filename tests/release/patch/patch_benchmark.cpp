// What one changed 64 KB resource costs a player, in three packages of 500 MB that do not compress.

#include "core/release/patch/make_patch.h"
#include "tests/runtime/support/test_package.h"

#include <kiln/patch.h>

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

using namespace kiln;

namespace {

constexpr qsizetype packageSize = 500'000'000;
constexpr qsizetype changeSize = 64 << 10;
constexpr qsizetype budget = 200'000;

double cpuSecondsSince(std::clock_t start)
{
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

bool measure(int resourceCount)
{
    QList<test::TestResource> resources;
    for (int i = 0; i < resourceCount; ++i)
        resources.append({u"textures/rock_%1"_s.arg(i), test::noise(packageSize / resourceCount, i)});
    QByteArray &edited = resources[resourceCount / 2].data;
    edited.resize(std::max(edited.size(), changeSize), 'x');
    const QByteArray before = test::archiveOf(test::packageFiles(resources));
    edited.replace((edited.size() - changeSize) / 2, changeSize, test::noise(changeSize, resourceCount));

    const QTemporaryDir folder;
    if (!writeFile(folder.filePath("old"), before)
        || !writeFile(folder.filePath("new"), test::archiveOf(test::packageFiles(resources))))
        return false;

    QByteArray patch;
    std::clock_t start = std::clock();
    const auto summary = makePatch(folder.filePath("old"), folder.filePath("new"), [&](QByteArrayView bytes) {
        patch.append(bytes);
        return Result<void>();
    });
    const double making = cpuSecondsSince(start);

    start = std::clock();
    const auto digest = runtime::applyPatch(std::as_bytes(std::span(before)), std::as_bytes(std::span(patch)),
                                            [](runtime::Bytes) { return runtime::Expected<void>(); });
    std::printf("%6d resources, %lld MB: patch %lld bytes, made in %.1f s, applied and checked in %.1f s\n",
                resourceCount, qint64(before.size() / 1'000'000), qint64(patch.size()), making, cpuSecondsSince(start));
    return summary && digest && *digest == summary->newPackage.digest.hex() && patch.size() < budget;
}

} // namespace

int main()
{
    return measure(1) && measure(int(packageSize / changeSize)) && measure(100'000) ? 0 : 1;
}
