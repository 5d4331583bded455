kiln_add_library(kiln_project PUBLIC kiln_base)

file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.kiln)
qt_add_resources(kiln_project profiles PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profiles})
