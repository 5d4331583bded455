#include "core/formats/model/texture_slots.h"

namespace kiln::model {
namespace {

using Visit = std::function<int(const Slot &)>;

template <typename Info>
void rewriteCoreSlot(const char *name, Info &info, const Visit &visit, const char *factorName = "", double factor = 1)
{
    if (info.index < 0)
        return;
    Slot slot{name, info.index};
    if (info.texCoord != 0)
        slot.options["texCoord"] = Value(info.texCoord);
    if (!info.extensions.empty())
        slot.options["extensions"] = Value(info.extensions);
    if (factor != 1)
        slot.options[factorName] = Value(factor);
    info.index = visit(slot);
}

void rewriteNestedSlots(Value::Object &object, const Visit &visit)
{
    constexpr std::string_view ending = "Texture";
    for (auto member = object.begin(); member != object.end();) {
        auto &[key, value] = *member;
        Value::Object &inner = value.Get<Value::Object>();
        if (!key.ends_with(ending) || integerOf(value, "index") < 0) {
            rewriteNestedSlots(inner, visit);
            ++member;
            continue;
        }
        Slot slot{key.substr(0, key.size() - ending.size()), integerOf(value, "index"), inner};
        slot.options.erase("index");
        const int texture = visit(slot);
        inner["index"] = Value(texture);
        member = texture < 0 ? object.erase(member) : std::next(member);
    }
}

} // namespace

ImageUsage Slot::usage() const
{
    if (name == "normal" || name.ends_with("Normal"))
        return ImageUsage::Normal;
    const bool isColor =
        name.ends_with("Color") || name == "emissive" || name == "diffuse" || name == "specularGlossiness";
    return isColor ? ImageUsage::Color : ImageUsage::Data;
}

void rewriteSlots(tinygltf::Material &material, const Visit &visit)
{
    rewriteCoreSlot("baseColor", material.pbrMetallicRoughness.baseColorTexture, visit);
    rewriteCoreSlot("metallicRoughness", material.pbrMetallicRoughness.metallicRoughnessTexture, visit);
    rewriteCoreSlot("normal", material.normalTexture, visit, "scale", material.normalTexture.scale);
    rewriteCoreSlot("occlusion", material.occlusionTexture, visit, "strength", material.occlusionTexture.strength);
    rewriteCoreSlot("emissive", material.emissiveTexture, visit);
    rewriteNestedSlots(material.extensions, visit);
    if (material.extras.Has("kiln"))
        rewriteNestedSlots(kilnExtras(material), visit);
}

Value::Object &kilnExtras(tinygltf::Material &material)
{
    return asObject(asObject(material.extras)["kiln"]);
}

} // namespace kiln::model
