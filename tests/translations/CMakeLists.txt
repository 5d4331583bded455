find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME translations_test COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/translations_test.py)
set_tests_properties(translations_test PROPERTIES ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
