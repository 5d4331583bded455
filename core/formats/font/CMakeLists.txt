pkg_check_modules(FONT REQUIRED IMPORTED_TARGET freetype2 harfbuzz harfbuzz-cairo cairo)
# HarfBuzz's GLib asks for -pthread, which the precompiled header was not made with.
set_property(TARGET PkgConfig::FONT PROPERTY INTERFACE_COMPILE_OPTIONS "")

kiln_add_library(kiln_font_formats PUBLIC kiln_image PkgConfig::FONT)
# Square roots become vector instructions only if they need not set errno.
if(NOT MSVC)
    set_source_files_properties(distance_field.cpp PROPERTIES
        COMPILE_OPTIONS "-O3;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)
endif()
