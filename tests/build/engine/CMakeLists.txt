kiln_add_tests(kiln_engine)
