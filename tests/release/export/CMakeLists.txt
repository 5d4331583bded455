kiln_add_tests()
