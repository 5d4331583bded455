pkg_check_modules(ASEPRITE REQUIRED IMPORTED_TARGET libdeflate)

kiln_add_library(kiln_aseprite PUBLIC kiln_base Qt6::Gui PRIVATE PkgConfig::ASEPRITE)
