kiln_add_program(kiln-worker kiln_processors)
