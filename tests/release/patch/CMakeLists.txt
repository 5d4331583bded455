kiln_add_tests(kiln_patch kiln_runtime kiln_test_packages Kiln::Zstd)
kiln_add_benchmarks(kiln_patch kiln_runtime kiln_test_packages)

# Gives the web runtime's tests real patches to apply.
add_executable(make_patch_tool tool/main.cpp)
target_link_libraries(make_patch_tool PRIVATE kiln_patch)
target_precompile_headers(make_patch_tool REUSE_FROM pch_core)
