if(NOT CMAKE_CROSSCOMPILING_EMULATOR STREQUAL wine)
    return()
endif()

add_executable(relay relay_windows.cpp)
target_link_libraries(relay PRIVATE Qt6::Core)
kiln_prepare_program(relay)
# The tests' processors. `env` starts the programs that check our outputs.
foreach(name IN ITEMS cat cp env python3 rev sh sort tr)
    add_custom_command(TARGET relay POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:relay> linux/${name}.exe
        WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
