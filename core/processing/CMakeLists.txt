kiln_add_library(kiln_processing PUBLIC kiln_project)
qt_add_resources(kiln_processing processing PREFIX /processing FILES module_hook.cjs node_relay.cjs)
