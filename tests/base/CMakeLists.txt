kiln_add_tests(kiln_base)
kiln_add_fuzzers(kiln_base)
