# Builds on its own (cmake -S core/runtime/cpp), or as a part of Kiln.
cmake_minimum_required(VERSION 3.21)
project(KilnRuntime VERSION 0.1.0 LANGUAGES CXX)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(KILN_RUNTIME_PATCHES "Apply patches and unpack .zst downloads, which needs zstd. Without it, updates are full downloads" ON)

add_library(kiln_runtime STATIC
    src/decompress.cpp
    src/entity_reader.cpp
    src/entity_tree.cpp
    src/files.cpp
    src/geometry.cpp
    src/json.cpp
    src/package.cpp
    src/package_stack.cpp
    src/patch.cpp
    src/reference.cpp
    src/resource.cpp
    src/sha256.cpp
    src/storage.cpp
    src/tar.cpp
    src/update.cpp)
add_library(Kiln::Runtime ALIAS kiln_runtime)
set_target_properties(kiln_runtime PROPERTIES EXPORT_NAME Runtime POSITION_INDEPENDENT_CODE ON)
target_compile_features(kiln_runtime PUBLIC cxx_std_20)
target_include_directories(kiln_runtime PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(KILN_RUNTIME_PATCHES)
    include(cmake/zstd.cmake)
    target_link_libraries(kiln_runtime PRIVATE Kiln::Zstd)
    set_source_files_properties(src/decompress.cpp src/patch.cpp PROPERTIES COMPILE_DEFINITIONS KILN_RUNTIME_PATCHES)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/KilnRuntime)
configure_package_config_file(cmake/KilnRuntimeConfig.cmake.in KilnRuntimeConfig.cmake
    INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(KilnRuntimeConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(TARGETS kiln_runtime EXPORT KilnRuntimeTargets ARCHIVE COMPONENT runtime)
install(DIRECTORY include/kiln TYPE INCLUDE COMPONENT runtime)
install(EXPORT KilnRuntimeTargets NAMESPACE Kiln:: DESTINATION ${package_folder} COMPONENT runtime)
install(FILES cmake/zstd.cmake ${PROJECT_BINARY_DIR}/KilnRuntimeConfig.cmake
    ${PROJECT_BINARY_DIR}/KilnRuntimeConfigVersion.cmake DESTINATION ${package_folder} COMPONENT runtime)

add_subdirectory(example)
