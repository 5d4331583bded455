find_path(STB_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)

kiln_add_library(kiln_atlas PUBLIC kiln_run PRIVATE kiln_aseprite kiln_copy kiln_texture)
target_include_directories(kiln_atlas SYSTEM PRIVATE ${STB_INCLUDE_DIR})
