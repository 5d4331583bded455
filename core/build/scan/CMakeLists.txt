kiln_add_library(kiln_scan PUBLIC kiln_store PRIVATE Qt6::Concurrent)
