kiln_add_tests(kiln_font)
