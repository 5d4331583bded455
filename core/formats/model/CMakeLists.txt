pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET GLOBAL tinygltf)
find_package(meshoptimizer REQUIRED)
# Draco's own pkg-config file names a folder that does not exist.
find_library(DRACO_LIBRARY draco REQUIRED)

kiln_add_library(kiln_model_formats
    PUBLIC kiln_base kiln_image PkgConfig::TINYGLTF
    PRIVATE meshoptimizer::meshoptimizer ${DRACO_LIBRARY})
