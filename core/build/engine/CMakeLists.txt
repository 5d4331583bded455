kiln_add_library(kiln_engine PUBLIC kiln_link kiln_schedule PRIVATE kiln_source_steps Qt6::Concurrent)
