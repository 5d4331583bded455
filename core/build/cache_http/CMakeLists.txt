# A module that is loaded when a shared cache is a URL: Qt Network brings in libraries that would slow
# the start of every command.
kiln_add_module(kiln-cache-http http_transport.cpp)
target_link_libraries(kiln-cache-http PRIVATE Qt6::Network)
