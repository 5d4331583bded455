find_package(KF6Archive REQUIRED)

kiln_add_tests(kiln_strings KF6::Archive)
kiln_add_fuzzers(kiln_strings)
