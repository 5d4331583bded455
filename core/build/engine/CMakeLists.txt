kiln_add_library(kiln_engine PUBLIC kiln_link kiln_schedule PRIVATE Qt6::Concurrent)
