add_library(kiln_processors STATIC builtins.cpp)
target_link_libraries(kiln_processors PUBLIC kiln_run)
target_precompile_headers(kiln_processors REUSE_FROM pch_core)
kiln_add_module(kiln-processors module.cpp)

# Each folder here declares the library kiln_<folder>.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
    get_filename_component(folder ${list_file} DIRECTORY)
    get_filename_component(name ${folder} NAME)
    add_subdirectory(${name})
    target_link_libraries(kiln_processors PRIVATE kiln_${name})
    target_link_libraries(kiln-processors PRIVATE kiln_${name})
endforeach()
