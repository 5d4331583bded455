pkg_check_modules(FBX_ARRAYS REQUIRED IMPORTED_TARGET libdeflate)

kiln_add_library(kiln_fbx_formats PUBLIC kiln_model_formats PRIVATE PkgConfig::FBX_ARRAYS)
