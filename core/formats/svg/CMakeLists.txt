# A module that is loaded for the first SVG: librsvg brings in some forty libraries, which would slow the start of
# every command.
pkg_check_modules(RSVG REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 pangocairo pangofc fontconfig)
find_path(INTER_FOLDER Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter OTF REQUIRED)

add_library(kiln-svg MODULE svg_painter.cpp svg_painter.h)
target_link_libraries(kiln-svg PRIVATE Qt6::Core PkgConfig::RSVG)
qt_add_resources(kiln-svg svg_fonts PREFIX /svg-fonts BASE ${INTER_FOLDER}
    FILES ${INTER_FOLDER}/Inter-Regular.otf ${INTER_FOLDER}/Inter-Bold.otf)
set_target_properties(kiln-svg PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kiln)
add_dependencies(programs kiln-svg)
install(TARGETS kiln-svg LIBRARY DESTINATION lib/kiln)
