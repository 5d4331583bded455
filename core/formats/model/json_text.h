#pragma once

#include <QByteArray>

#include <tiny_gltf.h>

/// Writes JSON straight into a string. Safe on any thread, and the same in every locale.
namespace kiln::gltf {

void appendValue(std::string &json, const tinygltf::Value &value);
void appendString(std::string &json, std::string_view text);

/// The members `"accessors":[…],"bufferViews":[…],"animations":[…],`, less those that are empty.
/// An animated character has tens of thousands of rows in them, for which tinygltf is too slow.
void appendLongTables(std::string &json, const tinygltf::Model &model);

/// tinygltf drops null, empty lists and empty objects, and cuts integers to 32 bits. This value
/// stands for such JSON until restoreVerbatim() puts it back.
[[nodiscard]] tinygltf::Value verbatim(std::string_view json);
void restoreVerbatim(QByteArray &json);

} // namespace kiln::gltf
