kiln_add_library(kiln_ui_style WIDGETS PUBLIC kiln_base PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(kiln_ui_style icons BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
qt_add_resources(kiln_ui_style style PREFIX /style FILES kiln.qss)
