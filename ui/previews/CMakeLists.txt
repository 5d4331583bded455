find_package(Qt6 REQUIRED COMPONENTS Multimedia)
find_package(glm REQUIRED)
pkg_check_modules(PREVIEWS REQUIRED IMPORTED_TARGET SPIRV-Tools)

kiln_add_library(kiln_ui_previews WIDGETS MOC
    PUBLIC kiln_ui_editing kiln_image glm::glm
    PRIVATE kiln_aseprite kiln_model_formats kiln_runtime kiln_sound_formats PkgConfig::PREVIEWS Qt6::Multimedia)
