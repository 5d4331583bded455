kiln_add_program(kiln kiln_deploy kiln_session kiln_sources kiln_serve kiln_sizes)
add_dependencies(kiln kiln-cache-http kiln-http kiln-processors)
