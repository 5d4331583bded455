kiln_add_library(kiln_run PUBLIC kiln_project)
qt_add_resources(kiln_run processing PREFIX /processing FILES module_hook.cjs node_relay.cjs)
