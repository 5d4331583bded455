// Layers packages or target folders, lists what they hold, and walks each level.
//
//     kiln_runtime_example packages/Core.desktop.target packages/Levels.desktop.target

#include <kiln/entity_tree.h>
#include <kiln/package_stack.h>

#include <iostream>

using namespace kiln::runtime;

namespace {

Expected<void> describe(const Resource &resource)
{
    std::cout << resource.name << " (" << resource.type << ")\n";
    for (const DataFile &file : resource.files) {
        const auto bytes = file.read();
        if (!bytes)
            return bytes.error();
        std::cout << "  " << file.name() << ": " << bytes->size() << " bytes\n";
    }
    if (resource.type != "level" && resource.type != "entities")
        return {};

    const auto tree = EntityTree::load(resource);
    if (!tree)
        return tree.error();
    for (EntityId id = 0; id < tree->size(); ++id) {
        const Vec3 place = tree->worldTransform(id).location;
        std::cout << "  " << tree->entity(id).name << " at " << place.x << ", " << place.y << ", " << place.z << '\n';
    }
    return {};
}

Expected<void> run(std::span<char *> paths)
{
    PackageStack content;
    for (const char *path : paths) {
        const auto package = Package::open(path);
        if (!package)
            return package.error();
        content.push(*package);
    }
    for (const Resource *resource : content.resources())
        KILN_RUNTIME_TRY(describe(*resource));
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 2) {
        std::cerr << "Usage: kiln_runtime_example PACKAGE_OR_TARGET_FOLDER...\n";
        return 2;
    }
    const auto result = run({argv + 1, argv + argc});
    if (!result)
        std::cerr << "error: " << result.error().message << '\n';
    return result ? 0 : 1;
}
