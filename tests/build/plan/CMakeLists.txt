kiln_add_tests(QUICK kiln_engine kiln_copy)
