#pragma once

#include <QByteArray>

#include <tiny_gltf.h>

/// Reads the data of a model that checkModel() passed. Safe on any thread.
namespace kiln::model {

[[nodiscard]] size_t elementSize(const tinygltf::Accessor &accessor);
[[nodiscard]] QByteArrayView viewBytes(const tinygltf::Model &model, int view);

/// The accessor's elements, tightly packed, with its sparse values in place.
[[nodiscard]] QByteArray packedElements(const tinygltf::Model &model, const tinygltf::Accessor &accessor);

/// Each component as the number that is stored, without normalising it.
[[nodiscard]] std::vector<float> toFloats(QByteArrayView packed, int componentType);
[[nodiscard]] std::vector<quint32> toIntegers(QByteArrayView packed, int componentType);

/// Puts the accessor's data in a new view of its own.
void replaceElements(tinygltf::Model &model, int accessor, QByteArrayView packed, int target);

} // namespace kiln::model
