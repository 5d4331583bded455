kiln_add_library(kiln_project PUBLIC kiln_base)
