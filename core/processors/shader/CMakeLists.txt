pkg_check_modules(SHADER REQUIRED IMPORTED_TARGET shaderc spirv-cross-c-shared)

kiln_add_library(kiln_shader PUBLIC kiln_run PRIVATE PkgConfig::SHADER)
