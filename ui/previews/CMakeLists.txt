find_package(Qt6 REQUIRED COMPONENTS Multimedia)
find_package(glm REQUIRED)
pkg_check_modules(PREVIEWS REQUIRED IMPORTED_TARGET SPIRV-Tools)

kiln_add_library(kiln_ui_previews WIDGETS MOC
    PUBLIC kiln_ui_context kiln_imaging glm::glm
    PRIVATE kiln_model kiln_runtime kiln_sound PkgConfig::PREVIEWS Qt6::Multimedia)
