kiln_add_tests(kiln_serve)

file(GLOB tests CONFIGURE_DEPENDS *_test.mjs)
foreach(script IN LISTS tests)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND node --test-reporter=spec ${script})
    # They measure memory, which the address sanitizer would hold on to once it is freed.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "KILN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY};ASAN_OPTIONS=quarantine_size_mb=16;KILN_SANITIZE=${KILN_SANITIZE}")
endforeach()
