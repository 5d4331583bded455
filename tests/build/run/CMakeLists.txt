kiln_add_tests(kiln_run)
kiln_add_fuzzers(kiln_run)
