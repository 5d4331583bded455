#pragma once

#include <QByteArray>

#include <tiny_gltf.h>

namespace kiln::model {

/// How a view is compressed, by the extension's names.
struct Packing
{
    std::string_view mode = "ATTRIBUTES";
    std::string_view filter;
    size_t stride = 0;
    int target = 0;
    std::string kind; ///< Keeps unlike data apart, as the codec stores differences between neighbours.

    auto operator<=>(const Packing &) const = default;
};

/// Gathers accessors into a few compressed views.
class StreamPacker
{
public:
    explicit StreamPacker(tinygltf::Model &model) : m_model(model) {}

    /// Gives an accessor like `layout` for those elements, which are filtered and padded. Equal data is stored once.
    int add(const tinygltf::Accessor &layout, const QByteArray &elements, const Packing &packing);
    /// Fills the views.
    void finish();

private:
    struct View
    {
        int index = -1;
        QByteArray elements;
        std::map<std::tuple<int, int, bool, size_t, QByteArray>, int> accessors;
    };

    tinygltf::Model &m_model;
    std::map<Packing, View> m_views;
};

} // namespace kiln::model
