find_package(SQLite3 REQUIRED)

kiln_add_library(kiln_storage PUBLIC kiln_processing PRIVATE SQLite::SQLite3)
