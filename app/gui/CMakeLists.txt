kiln_add_program(kiln-gui kiln_ui_window)
add_dependencies(kiln-gui kiln-http kiln-processors)
set_target_properties(kiln-gui PROPERTIES WIN32_EXECUTABLE ON)
