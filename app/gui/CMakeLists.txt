kiln_add_program(kiln-gui kiln_ui_window)
add_dependencies(kiln-gui kiln-http)
