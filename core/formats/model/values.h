#pragma once

#include <tiny_gltf.h>

/// Helpers for the free-form parts of a glTF model: extras and extensions.
namespace kiln::model {

using tinygltf::Value;

/// A member, or null if `value` is no object or lacks it.
[[nodiscard]] const Value &memberOf(const Value &value, const std::string &key);
[[nodiscard]] int integerOf(const Value &value, const std::string &key, int absent = -1);
[[nodiscard]] std::string textOf(const Value &value, const std::string &key);

/// `value` as an object to add members to. Anything else that it held becomes the member "value".
Value::Object &asObject(Value &value);
[[nodiscard]] Value numberList(std::initializer_list<double> numbers);

void declareExtension(tinygltf::Model &model, const std::string &name);
void requireExtension(tinygltf::Model &model, const std::string &name);
void forgetExtension(tinygltf::Model &model, const std::string &name);

} // namespace kiln::model
