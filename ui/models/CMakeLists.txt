kiln_add_library(kiln_ui_models WIDGETS MOC PUBLIC kiln_ui_style kiln_session Qt6::Concurrent)
