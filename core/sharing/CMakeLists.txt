pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

kiln_add_library(kiln_sharing PUBLIC kiln_storage PRIVATE PkgConfig::ZSTD)
