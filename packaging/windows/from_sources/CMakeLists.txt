# Makes a DLL, with its headers and its pkg-config file, of a library whose own build cannot. See libraries.ini.
cmake_minimum_required(VERSION 3.25)
project(${NAME} LANGUAGES C CXX)

foreach(list IN ITEMS SOURCES HEADERS INCLUDES)
    list(TRANSFORM ${list} PREPEND ${FOLDER}/)
endforeach()
file(GLOB sources ${SOURCES})
file(GLOB headers ${HEADERS})

add_library(${NAME} SHARED ${sources})
target_include_directories(${NAME} PRIVATE ${FOLDER} ${INCLUDES})
target_compile_definitions(${NAME} PRIVATE ${DEFINES})
target_link_libraries(${NAME} PRIVATE ${LINKS})

file(CONFIGURE OUTPUT ${PACKAGE}.pc
    CONTENT "Name: ${NAME}\nDescription: ${NAME}\nVersion: ${VERSION}\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${NAME}\n")
install(TARGETS ${NAME})
install(FILES ${headers} DESTINATION include/${INCLUDE_AS})
install(FILES ${PROJECT_BINARY_DIR}/${PACKAGE}.pc DESTINATION lib/pkgconfig)
