kiln_add_program(kiln kiln_workspace kiln_editing kiln_serve)
add_dependencies(kiln kiln-http)
