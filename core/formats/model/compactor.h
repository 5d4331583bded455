#pragma once

#include <tiny_gltf.h>

namespace kiln::model {

/// Removes the accessors and views that have lost their users since it was made.
///
/// An extension that Kiln does not know may name any row that glTF's core does not use. So such rows
/// keep their numbers, and unused ones before them are emptied instead of removed.
class Compactor
{
public:
    explicit Compactor(tinygltf::Model &model);
    void compact();

private:
    tinygltf::Model &m_model;
    std::vector<bool> m_foreignAccessors;
    std::vector<bool> m_foreignViews;
};

} // namespace kiln::model
