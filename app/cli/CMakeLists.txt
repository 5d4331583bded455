kiln_add_program(kiln kiln_workspace)
