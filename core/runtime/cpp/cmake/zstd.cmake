# Defines Kiln::Zstd. Not every system's zstd comes with a CMake package, so this looks for its files.
if(NOT TARGET Kiln::Zstd)
    find_path(KILN_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
    find_library(KILN_ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
    add_library(Kiln::Zstd INTERFACE IMPORTED GLOBAL)
    target_include_directories(Kiln::Zstd INTERFACE ${KILN_ZSTD_INCLUDE_DIR})
    target_link_libraries(Kiln::Zstd INTERFACE ${KILN_ZSTD_LIBRARY})
endif()
