cmake_minimum_required(VERSION 3.21)
project(KilnExample LANGUAGES CXX)

if(NOT TARGET Kiln::Runtime)
    find_package(KilnRuntime 0.1 REQUIRED)
endif()

add_executable(kiln_runtime_example main.cpp)
target_link_libraries(kiln_runtime_example PRIVATE Kiln::Runtime)
