kiln_add_program(kiln-worker kiln_processors)
add_dependencies(kiln-worker kiln-processors kiln-svg)
