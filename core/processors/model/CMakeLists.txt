pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)
find_package(meshoptimizer REQUIRED)
# Draco's own pkg-config file names a folder that does not exist.
find_library(DRACO_LIBRARY draco REQUIRED)

kiln_add_library(kiln_model
    PUBLIC kiln_gltf kiln_processing
    PRIVATE kiln_texture meshoptimizer::meshoptimizer PkgConfig::ASSIMP ${DRACO_LIBRARY})
