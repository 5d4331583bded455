# The entity tree: its XML source, its definitions, its validation and its writer.
kiln_add_library(kiln_world_formats PUBLIC kiln_base glm::glm)
