kiln_add_library(kiln_copy PUBLIC kiln_run kiln_pages PRIVATE kiln_image)
