#pragma once

#include <tiny_gltf.h>

namespace kiln::model {

/// Removes the accessors and views that have lost their users since it was made.
///
/// An extension that Kiln does not know may name any row. Where there is one, all rows keep their numbers,
/// those that glTF's core never used keep their data, and those that it no longer uses are emptied.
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
