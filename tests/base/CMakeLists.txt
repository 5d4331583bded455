kiln_add_tests(QUICK kiln_base)
kiln_add_fuzzers(kiln_base)
