pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

kiln_add_tests(kiln_image PkgConfig::STB)
kiln_add_fuzzers(kiln_image)
