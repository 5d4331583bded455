kiln_add_library(kiln_pages PUBLIC kiln_base)
