#include "core/formats/model/accessor_data.h"
#include "core/formats/model/accessors.h"
#include "core/formats/model/gltf_import/checks.h"
#include "core/formats/model/gltf_import/decompress.h"
#include "core/formats/model/values.h"

#include <draco/compression/decode.h>
#include <numeric>

namespace kiln::model {
namespace {

constexpr const char *extensionName = "KHR_draco_mesh_compression";

template <typename Component>
QByteArray elementsAs(const draco::Mesh &mesh, const draco::PointAttribute &attribute, int width)
{
    std::vector<Component> values(size_t(mesh.num_points()) * width);
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
        attribute.ConvertValue(attribute.mapped_index(point), qint8(width), &values[size_t(point.value()) * width]);
    return gltf::bytesOf(values).toByteArray();
}

QByteArray elementsOf(const draco::Mesh &mesh, const draco::PointAttribute &attribute,
                      const tinygltf::Accessor &accessor)
{
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return elementsAs<qint8>(mesh, attribute, width);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return elementsAs<quint8>(mesh, attribute, width);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return elementsAs<qint16>(mesh, attribute, width);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return elementsAs<quint16>(mesh, attribute, width);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return elementsAs<quint32>(mesh, attribute, width);
    default:
        return elementsAs<float>(mesh, attribute, width);
    }
}

/// Draco rounds each weight alone, and glTF wants their sum to be one.
void mendWeights(QByteArray &packed)
{
    const std::span all(reinterpret_cast<float *>(packed.data()), packed.size() / sizeof(float));
    for (size_t start = 0; start + 4 <= all.size(); start += 4) {
        const auto weights = all.subspan(start, 4);
        const float sum = std::accumulate(weights.begin(), weights.end(), 0.F);
        for (float &weight : weights)
            weight = sum > 0 ? weight / sum : weight;
    }
}

Result<void> decompress(tinygltf::Model &model, tinygltf::Primitive &primitive, const Value &how)
{
    const auto failure = [](const std::string &reason) {
        return makeError(Tr::tr("Its Draco data cannot be read (%1). Export it without Draco compression.")
                             .arg(QString::fromStdString(reason)));
    };
    const int view = integerOf(how, "bufferView");
    if (view < 0 || size_t(view) >= model.bufferViews.size())
        return failure("bufferView");
    const QByteArrayView bytes = viewBytes(model, view);
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), size_t(bytes.size()));
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok() || decoded.value()->num_faces() == 0)
        return failure(decoded.status().error_msg_string());
    const draco::Mesh &mesh = *decoded.value();

    for (const auto &[name, id] : memberOf(how, "attributes").Get<Value::Object>()) {
        const draco::PointAttribute *attribute = mesh.GetAttributeByUniqueId(id.Get<int>());
        if (!attribute || !primitive.attributes.contains(name))
            return failure(name);
        const int index = primitive.attributes[name];
        const int componentType = model.accessors[index].componentType;
        QByteArray elements = elementsOf(mesh, *attribute, model.accessors[index]);
        if (name == "WEIGHTS_0" && componentType == TINYGLTF_COMPONENT_TYPE_FLOAT
            && !primitive.attributes.contains("WEIGHTS_1"))
            mendWeights(elements);
        replaceElements(model, index, elements, TINYGLTF_TARGET_ARRAY_BUFFER);
        if (!model.accessors[index].minValues.empty())
            gltf::setBounds(model.accessors[index], toFloats(elements, componentType));
    }

    std::vector<quint32> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex &corner : mesh.face(face))
            indices.push_back(corner.value());
    }
    primitive.indices = gltf::appendIndices(model, indices);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    return {};
}

} // namespace

Result<void> decompressDraco(tinygltf::Model &model)
{
    bool found = false;
    for (tinygltf::Mesh &mesh : model.meshes) {
        for (tinygltf::Primitive &primitive : mesh.primitives) {
            if (const auto extension = primitive.extensions.extract(extensionName)) {
                KILN_TRY(decompress(model, primitive, extension.mapped()));
                found = true;
            }
        }
    }
    forgetExtension(model, extensionName);
    // Draco has its own idea of how many vertices there are.
    return found ? checkModel(model) : Result<void>();
}

} // namespace kiln::model
