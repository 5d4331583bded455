pkg_check_modules(SOUND REQUIRED IMPORTED_TARGET sndfile soxr ogg libmpg123)

kiln_add_library(kiln_sound_formats PUBLIC kiln_base PRIVATE PkgConfig::SOUND)
