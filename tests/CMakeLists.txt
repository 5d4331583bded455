include(${PROJECT_SOURCE_DIR}/packaging/cmake/testing.cmake)

foreach(parent IN ITEMS . build formats processors release workspace)
    kiln_add_folders(${parent})
endforeach()
