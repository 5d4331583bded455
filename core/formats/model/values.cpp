#include "core/formats/model/values.h"

namespace kiln::model {

const Value &memberOf(const Value &value, const std::string &key)
{
    static const Value null;
    return value.Has(key) ? value.Get(key) : null;
}

int integerOf(const Value &value, const std::string &key, int absent)
{
    const Value &member = memberOf(value, key);
    return member.IsInt() ? member.Get<int>() : absent;
}

std::string textOf(const Value &value, const std::string &key)
{
    return memberOf(value, key).Get<std::string>();
}

Value::Object &asObject(Value &value)
{
    if (!value.IsObject())
        value = Value(value.Type() == tinygltf::NULL_TYPE ? Value::Object() : Value::Object{{"value", value}});
    return value.Get<Value::Object>();
}

Value numberList(std::initializer_list<double> numbers)
{
    return Value(Value::Array(numbers.begin(), numbers.end()));
}

void declareExtension(tinygltf::Model &model, const std::string &name)
{
    if (std::ranges::count(model.extensionsUsed, name) == 0)
        model.extensionsUsed.push_back(name);
}

void requireExtension(tinygltf::Model &model, const std::string &name)
{
    declareExtension(model, name);
    if (std::ranges::count(model.extensionsRequired, name) == 0)
        model.extensionsRequired.push_back(name);
}

void forgetExtension(tinygltf::Model &model, const std::string &name)
{
    std::erase(model.extensionsUsed, name);
    std::erase(model.extensionsRequired, name);
}

} // namespace kiln::model
