if(WIN32)
    return()
endif()
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

kiln_add_tests(kiln_cache OpenSSL::Crypto Qt6::Network)
kiln_add_fuzzers(kiln_cache)
