pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)
find_package(astcenc REQUIRED)

kiln_add_tests(kiln_blocks PkgConfig::HIGHWAY)
kiln_add_fuzzers(kiln_blocks)
kiln_add_benchmarks(kiln_blocks Qt6::Gui astcenc::astcenc)
