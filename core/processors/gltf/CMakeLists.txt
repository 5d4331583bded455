pkg_check_modules(TINYGLTF REQUIRED IMPORTED_TARGET GLOBAL tinygltf)

kiln_add_library(kiln_gltf PUBLIC kiln_base PkgConfig::TINYGLTF)
