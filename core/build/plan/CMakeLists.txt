kiln_add_library(kiln_plan PUBLIC kiln_scan kiln_store PRIVATE Qt6::Concurrent)
