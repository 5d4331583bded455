pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET sndfile soxr ogg)

kiln_add_library(kiln_sound PUBLIC kiln_processing PRIVATE PkgConfig::SOUND)
