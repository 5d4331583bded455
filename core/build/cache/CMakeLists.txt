pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

kiln_add_library(kiln_cache PUBLIC kiln_store PRIVATE PkgConfig::ZSTD)
