# What the level and entities processors share: the tree, its definitions, its validation and its writer.
find_package(glm REQUIRED)
kiln_add_library(kiln_worlds PUBLIC kiln_processing glm::glm)
