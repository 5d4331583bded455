if(WIN32)
    return()
endif()
kiln_add_tests(kiln_deploy)
