kiln_add_program(kiln kiln_cluster kiln_workspace kiln_editing kiln_serve kiln_sizes)
add_dependencies(kiln kiln-cache-http kiln-http)
