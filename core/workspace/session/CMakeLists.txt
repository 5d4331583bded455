kiln_add_library(kiln_session MOC PUBLIC kiln_cluster kiln_export kiln_publish kiln_processors Qt6::Concurrent
    PRIVATE kiln_release_checks)

file(GLOB_RECURSE sample CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sample/*)
qt_add_resources(kiln_session sample PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${sample})
