find_package(SQLite3 REQUIRED)

kiln_add_library(kiln_store PUBLIC kiln_run PRIVATE SQLite::SQLite3)
