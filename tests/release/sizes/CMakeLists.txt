kiln_add_tests(WIDGETS kiln_ui_window ui_test_helpers)

add_test(NAME sizes_page_test COMMAND node --test-reporter=spec ${CMAKE_CURRENT_SOURCE_DIR}/sizes_page_test.mjs)
set_tests_properties(sizes_page_test PROPERTIES TIMEOUT 900 ENVIRONMENT KILN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
