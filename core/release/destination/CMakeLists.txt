kiln_add_library(kiln_destination PUBLIC kiln_project PRIVATE Qt6::Concurrent)
