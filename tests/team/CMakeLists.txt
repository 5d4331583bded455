find_package(OpenSSL REQUIRED COMPONENTS Crypto)

kiln_add_tests(kiln_sharing OpenSSL::Crypto Qt6::Network)
kiln_add_fuzzers(kiln_sharing)
