add_subdirectory(base)
add_subdirectory(project)
add_subdirectory(processing)
add_subdirectory(processors)
