# A module that is loaded when a shared cache is a URL: Qt Network brings in libraries that would slow
# the start of every command.
add_library(kiln-cache-http MODULE http_transport.cpp)
target_link_libraries(kiln-cache-http PRIVATE Qt6::Network)
set_target_properties(kiln-cache-http PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kiln)
add_dependencies(programs kiln-cache-http)
install(TARGETS kiln-cache-http LIBRARY DESTINATION lib/kiln)
kiln_watch_threads(kiln-cache-http)
