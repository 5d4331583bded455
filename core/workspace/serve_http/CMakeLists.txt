# A module that is loaded when serving starts: Qt HttpServer brings in some 40 libraries, which would
# slow the start of every other command.
find_package(Qt6 REQUIRED COMPONENTS HttpServer)
kiln_add_module(kiln-http file_slice.h guarded_socket.h http.h qt_listener.cpp)
target_link_libraries(kiln-http PRIVATE Qt6::HttpServer)
