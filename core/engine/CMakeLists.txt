kiln_add_library(kiln_engine PUBLIC kiln_storage PRIVATE Qt6::Concurrent)
