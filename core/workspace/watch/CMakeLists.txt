kiln_add_library(kiln_watch MOC PUBLIC kiln_session)
