kiln_add_library(kiln_link PUBLIC kiln_plan PRIVATE Qt6::Concurrent)
