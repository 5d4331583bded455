kiln_add_library(kiln_texture PUBLIC kiln_image kiln_run)
