kiln_add_library(kiln_ui_publish WIDGETS MOC PUBLIC kiln_ui_panels)
