kiln_add_tests(kiln_store)
kiln_add_fuzzers(kiln_store)
