kiln_add_library(kiln_copy PUBLIC kiln_run)
