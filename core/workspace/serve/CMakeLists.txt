kiln_add_library(kiln_serve MOC PUBLIC kiln_watch)

set(web_runtime ${PROJECT_SOURCE_DIR}/core/runtime/web/src)
file(GLOB_RECURSE modules CONFIGURE_DEPENDS ${web_runtime}/*.js)
qt_add_resources(kiln_serve web_runtime PREFIX /web-runtime BASE ${web_runtime} FILES ${modules})
