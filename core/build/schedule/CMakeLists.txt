kiln_add_library(kiln_schedule PUBLIC kiln_cache kiln_plan PRIVATE Qt6::Concurrent)
