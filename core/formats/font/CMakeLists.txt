pkg_check_modules(FONT REQUIRED IMPORTED_TARGET freetype2 harfbuzz)
# HarfBuzz's GLib asks for -pthread, which the precompiled header was not made with.
set_property(TARGET PkgConfig::FONT PROPERTY INTERFACE_COMPILE_OPTIONS "")

kiln_add_library(kiln_font_formats PUBLIC kiln_image PkgConfig::FONT)
