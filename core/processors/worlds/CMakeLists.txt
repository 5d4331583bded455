# What the level and entities processors share.
kiln_add_library(kiln_worlds PUBLIC kiln_run kiln_world_formats)
