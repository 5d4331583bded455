pkg_check_modules(BLEND_PACKING REQUIRED IMPORTED_TARGET libdeflate libzstd)

kiln_add_library(kiln_blend_formats PUBLIC kiln_base PRIVATE PkgConfig::BLEND_PACKING)
