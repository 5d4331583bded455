find_path(FAST_OBJ_INCLUDE_DIR fast_obj.h REQUIRED)

kiln_add_library(kiln_obj_formats PUBLIC kiln_model_formats)
target_include_directories(kiln_obj_formats SYSTEM PRIVATE ${FAST_OBJ_INCLUDE_DIR})
