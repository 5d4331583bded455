find_package(Qt6 REQUIRED COMPONENTS Multimedia)
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
pkg_check_modules(PREVIEWS REQUIRED IMPORTED_TARGET SPIRV-Tools)

kiln_add_library(kiln_ui_previews WIDGETS MOC
    PUBLIC kiln_ui_editing kiln_image glm::glm
    PRIVATE kiln_aseprite kiln_model_formats kiln_runtime kiln_sound_formats PkgConfig::PREVIEWS Qt6::GuiPrivate Qt6::Multimedia)

# Only the tool is needed, and it runs here even when the build is for another system.
find_program(KILN_QSB qsb HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} PATHS /usr/lib/qt6/bin REQUIRED)
foreach(shader IN ITEMS scene.vert scene.frag)
    add_custom_command(OUTPUT ${shader}.qsb DEPENDS scene/gpu/${shader} scene/gpu/draw.glsl VERBATIM
        COMMAND ${KILN_QSB} --glsl "300 es,120,150" --hlsl 50 --msl 12 -o ${shader}.qsb
            ${CMAKE_CURRENT_SOURCE_DIR}/scene/gpu/${shader})
    list(APPEND baked ${CMAKE_CURRENT_BINARY_DIR}/${shader}.qsb)
endforeach()
qt_add_resources(kiln_ui_previews shaders PREFIX /shaders BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${baked})
