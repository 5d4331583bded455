kiln_add_library(kiln_ui_panels WIDGETS MOC PUBLIC kiln_ui_context)
