# A module that is loaded for the first SVG: librsvg brings in some forty libraries, which would slow the start of
# every command.

# librsvg is written in Rust, which Debian cannot compile for Windows.
option(KILN_QT_SVG "Draw SVG with Qt, which knows less of it, in place of librsvg" ${WIN32})
if(KILN_QT_SVG)
    kiln_add_module(kiln-svg qt_painter.cpp qt_subset.cpp svg_painter.h)
    target_link_libraries(kiln-svg PRIVATE Qt6::Svg)
    return()
elseif(BUILD_TESTING)
    # For the test that compares the two.
    add_library(kiln_qt_painter STATIC qt_painter.cpp qt_subset.cpp)
    target_link_libraries(kiln_qt_painter PRIVATE Qt6::Svg)
endif()

pkg_check_modules(RSVG REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 pangocairo pangofc fontconfig)
find_path(INTER_FOLDER Inter-Regular.otf PATHS /usr/share/fonts PATH_SUFFIXES opentype/inter inter OTF REQUIRED)

kiln_add_module(kiln-svg rsvg_painter.cpp svg_painter.h)
target_link_libraries(kiln-svg PRIVATE Qt6::Core PkgConfig::RSVG)
qt_add_resources(kiln-svg svg_fonts PREFIX /svg-fonts BASE ${INTER_FOLDER}
    FILES ${INTER_FOLDER}/Inter-Regular.otf ${INTER_FOLDER}/Inter-Bold.otf)
