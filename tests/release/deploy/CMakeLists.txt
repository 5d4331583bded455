kiln_add_tests(kiln_deploy)
