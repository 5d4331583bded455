find_package(Qt6Keychain REQUIRED)

kiln_add_library(kiln_ui_context WIDGETS MOC PUBLIC kiln_ui_models PRIVATE kiln_watch Qt6Keychain::Qt6Keychain)
