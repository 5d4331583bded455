#include "core/build/plan/folder_listing.h"

#include "core/base/text.h"
#include "core/build/plan/target_folder.h"

#include <yyjson.h>

namespace kiln {
namespace {

using Document = std::unique_ptr<yyjson_doc, void (*)(yyjson_doc *)>;

Document parse(const std::string &folder, std::string_view name)
{
    const auto text = readFile(toQString(folder + '/' + std::string(name)));
    return {text ? yyjson_read(text->constData(), size_t(text->size()), 0) : nullptr, yyjson_doc_free};
}

yyjson_val *member(const Document &document, const char *name)
{
    return yyjson_obj_get(yyjson_doc_get_root(document.get()), name);
}

} // namespace

FolderListing FolderListing::read(const std::string &folder)
{
    const Document manifest = parse(folder, TargetFolder::manifestName);
    const auto text = [&](const char *name) { return QString::fromUtf8(yyjson_get_str(member(manifest, name))); };
    FolderListing listing{text("projectName"), text("packageName"), text("platform")};
    const auto add = [&](yyjson_val *name) {
        if (const char *bytes = yyjson_get_str(name))
            listing.files.emplace(bytes);
    };
    if (!listing.package.isEmpty()) {
        yyjson_arr_iter resources = yyjson_arr_iter_with(member(manifest, "resources"));
        while (yyjson_val *resource = yyjson_arr_iter_next(&resources)) {
            yyjson_arr_iter files = yyjson_arr_iter_with(yyjson_obj_get(resource, "data"));
            while (yyjson_val *file = yyjson_arr_iter_next(&files))
                add(file);
        }
    } else if (const Document index = parse(folder, TargetFolder::indexName);
               yyjson_equals_str(member(index, "format"), "kiln-index")) {
        yyjson_obj_iter files = yyjson_obj_iter_with(member(index, "files"));
        while (yyjson_val *file = yyjson_obj_iter_next(&files))
            add(file);
    }
    return listing;
}

} // namespace kiln
