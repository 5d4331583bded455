find_package(Threads REQUIRED)
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(kiln_blocks STATIC ${sources})
target_link_libraries(kiln_blocks PRIVATE PkgConfig::HIGHWAY Threads::Threads)
