// Gives each input to every reader of the C++ runtime.

#include <kiln/entity_tree.h>
#include <kiln/package_stack.h>
#include <kiln/patch.h>
#include <kiln/update.h>

#include <cstdlib>

using namespace kiln::runtime;

namespace {

void readEntities(std::string_view json)
{
    if (auto tree = EntityTree::parse(json)) {
        (void)tree->reparent(tree->size() - 1, tree->size() / 2);
        (void)tree->cull(Frustum::fromMatrix(Transform().matrix()));
    }
}

void readPackage(Bytes archive)
{
    const auto package = Package::view(archive);
    if (!package)
        return;
    (void)package->verify();
    PackageStack stack;
    stack.push(*package);
    stack.push(*package);
    for (const Resource *resource : stack.resources()) {
        if (!stack.find(resource->name))
            std::abort();
        (void)EntityTree::load(*resource);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const std::vector<std::byte> oldPackage(4096, std::byte('k'));
    const Bytes input = std::as_bytes(std::span(data, size));
    readPackage(input);
    readEntities(asText(input));
    (void)Release::parse(asText(input), "generic");
    (void)applyPatch(oldPackage, input, [](Bytes) { return Expected<void>(); });
    return 0;
}
