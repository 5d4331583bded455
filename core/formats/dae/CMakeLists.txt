pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)

kiln_add_library(kiln_dae_formats PUBLIC kiln_model_formats PRIVATE PkgConfig::ASSIMP)
