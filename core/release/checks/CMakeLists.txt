kiln_add_library(kiln_release_checks PUBLIC kiln_engine PRIVATE Qt6::Concurrent)
