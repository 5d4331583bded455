kiln_add_tests(kiln_worlds)
kiln_add_fuzzers(kiln_worlds)
