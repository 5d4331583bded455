include(${PROJECT_SOURCE_DIR}/packaging/cmake/testing.cmake)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt processors/*/CMakeLists.txt)
foreach(list_file IN LISTS folders)
    get_filename_component(folder ${list_file} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
