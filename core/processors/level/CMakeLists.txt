find_package(meshoptimizer REQUIRED)
kiln_add_library(kiln_level PUBLIC kiln_worlds PRIVATE kiln_gltf kiln_texture meshoptimizer::meshoptimizer)
