# A module that is loaded when serving starts: Qt HttpServer brings in some 40 libraries, which would
# slow the start of every other command.
find_package(Qt6 REQUIRED COMPONENTS HttpServer)
add_library(kiln-http MODULE file_slice.h guarded_socket.h http.h qt_listener.cpp)
target_link_libraries(kiln-http PRIVATE Qt6::HttpServer)
set_target_properties(kiln-http PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kiln)
add_dependencies(programs kiln-http)
install(TARGETS kiln-http LIBRARY DESTINATION lib/kiln)
