pkg_check_modules(TILEMAP REQUIRED IMPORTED_TARGET libdeflate libzstd yyjson)

kiln_add_library(kiln_tilemap_formats PUBLIC kiln_base Qt6::Gui PRIVATE kiln_world_formats PkgConfig::TILEMAP)
