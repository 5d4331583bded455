// Opening packages and finding resources in them, at two sizes, beside reading the same manifest with Qt.

#include "tests/runtime/support/test_package.h"

#include <kiln/package.h>

#include <cstdio>
#include <ctime>

using namespace kiln;

namespace {

double cpuMilliseconds(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

bool measure(int count)
{
    QList<test::TestResource> resources;
    for (int i = 0; i < count; ++i)
        resources.append({QStringLiteral("textures/rock_%1").arg(i), "data", {"mossy"}});
    const test::PackageFiles files = test::packageFiles(resources);
    const QByteArray archive = test::archiveOf(files);

    std::optional<runtime::Package> package;
    const double open = cpuMilliseconds([&] { package = *runtime::Package::view(std::as_bytes(std::span(archive))); });
    const double qtParse = cpuMilliseconds([&] { (void)QJsonDocument::fromJson(files.first().second); });

    // A thousand names at each size, spread evenly over the package.
    constexpr int lookups = 2'000'000;
    int found = 0;
    const double find = cpuMilliseconds([&] {
        for (int i = 0; i < lookups; ++i)
            found += package->find(package->resources()[i % 1000 * (count / 1000)].name, "mossy") != nullptr;
    });
    std::printf("%7d resources: open %.1f ms (QJsonDocument on the manifest alone: %.1f ms), find %.0f ns\n", count,
                open, qtParse, find * 1e6 / lookups);
    return found == lookups;
}

} // namespace

int main()
{
    return measure(1000) && measure(100'000) ? 0 : 1;
}
