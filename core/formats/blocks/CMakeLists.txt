find_package(Threads REQUIRED)
pkg_check_modules(HIGHWAY REQUIRED IMPORTED_TARGET libhwy)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(kiln_blocks STATIC ${sources})
target_link_libraries(kiln_blocks PRIVATE PkgConfig::HIGHWAY Threads::Threads)

# The encoders rely on their short loops over channels being unrolled, which GCC does only at this level.
target_compile_options(kiln_blocks PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)
