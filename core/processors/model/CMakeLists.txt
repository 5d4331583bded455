kiln_add_library(kiln_model
    PUBLIC kiln_model_formats kiln_run
    PRIVATE kiln_blend_formats kiln_dae_formats kiln_fbx_formats kiln_obj_formats kiln_texture)
qt_add_resources(kiln_model model PREFIX /model FILES blender/export_blend.py)
