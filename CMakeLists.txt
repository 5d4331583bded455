cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
string(COMPARE NOTEQUAL ${CMAKE_SYSTEM_NAME} Linux is_not_linux)
option(KILN_PORTABLE "Use plain Qt in place of Linux's own calls" ${is_not_linux})

find_package(Qt6 6.8 REQUIRED COMPONENTS Concurrent Core Gui Network Svg Test Widgets)
find_package(PkgConfig REQUIRED)
include(packaging/cmake/targets.cmake)

add_subdirectory(core)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
