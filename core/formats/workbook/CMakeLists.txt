find_package(KF6Archive REQUIRED)

kiln_add_library(kiln_workbook PUBLIC kiln_base PRIVATE KF6::Archive)
