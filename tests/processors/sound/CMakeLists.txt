pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

kiln_add_tests(PkgConfig::SNDFILE)
kiln_add_fuzzers(kiln_sound)
