kiln_add_library(kiln_engine PUBLIC kiln_sharing PRIVATE Qt6::Concurrent)
