pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET GLOBAL tinygltf)
pkg_check_modules(GLTF_JSON REQUIRED IMPORTED_TARGET yyjson)
find_package(meshoptimizer REQUIRED)
# Draco's own pkg-config file names a folder that does not exist.
find_library(DRACO_LIBRARY draco REQUIRED)

kiln_add_library(kiln_model_formats
    PUBLIC kiln_base kiln_image PkgConfig::TINYGLTF glm::glm
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::GLTF_JSON ${DRACO_LIBRARY})
