find_package(KF6Archive REQUIRED)

kiln_add_library(kiln_publish PUBLIC kiln_engine kiln_destination PRIVATE kiln_patch kiln_runtime KF6::Archive Qt6::Concurrent)
