#pragma once

#include <QByteArray>

#include <tiny_gltf.h>

/// glTF's JSON, through yyjson. Safe on any thread, and the same in every locale.
namespace kiln::gltf {

[[nodiscard]] QByteArray toJson(const tinygltf::Value &value);

/// An object with the model's accessors, views and animations, and with buffers as given. An animated character has
/// tens of thousands of rows in them, for which tinygltf is too slow.
[[nodiscard]] QByteArray longTablesToJson(const tinygltf::Model &model, const tinygltf::Value::Array &buffers);

/// tinygltf drops null, empty lists and empty objects, and cuts integers to 32 bits. This value
/// stands for such JSON until restoreVerbatim() puts it back.
[[nodiscard]] tinygltf::Value verbatim(std::string_view json);
void restoreVerbatim(QByteArray &json);

} // namespace kiln::gltf
