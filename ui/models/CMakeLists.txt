kiln_add_library(kiln_ui_models WIDGETS MOC PUBLIC kiln_ui_style kiln_workspace Qt6::Concurrent)
