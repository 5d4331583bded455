pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)

kiln_add_library(kiln_model PUBLIC kiln_model_formats kiln_run PRIVATE kiln_texture PkgConfig::ASSIMP)
