pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

kiln_add_tests(kiln_imaging PkgConfig::STB)
kiln_add_fuzzers(kiln_imaging)
