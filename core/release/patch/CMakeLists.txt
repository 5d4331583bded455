pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

kiln_add_library(kiln_patch PUBLIC kiln_base PRIVATE kiln_runtime PkgConfig::ZSTD)
