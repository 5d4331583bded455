find_package(KF6Archive REQUIRED)

kiln_add_library(kiln_publish PUBLIC kiln_engine PRIVATE KF6::Archive Qt6::Concurrent)
