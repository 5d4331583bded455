pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)

kiln_add_tests(PkgConfig::ASSIMP)
kiln_add_fuzzers(kiln_model)
