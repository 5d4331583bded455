# Packages made in memory, for these tests, the patch tests and the benchmarks.
add_library(kiln_test_packages STATIC support/test_package.cpp)
target_link_libraries(kiln_test_packages PUBLIC kiln_base)
target_precompile_headers(kiln_test_packages REUSE_FROM pch_core)

kiln_add_tests(kiln_runtime kiln_test_packages)
kiln_add_fuzzers(kiln_runtime)
kiln_add_benchmarks(kiln_runtime kiln_test_packages)

add_test(NAME runtime_install_test COMMAND ${CMAKE_COMMAND} -D RUNTIME=${PROJECT_SOURCE_DIR}/core/runtime/cpp
    -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/install_test -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)

add_subdirectory(engines)
add_subdirectory(web)
