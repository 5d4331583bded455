add_library(kiln_test_support STATIC corpus.cpp daemon.cpp machine.cpp gltf_validator.cpp run_program.cpp test_project.cpp)
target_link_libraries(kiln_test_support PUBLIC kiln_base)
set_source_files_properties(corpus.cpp PROPERTIES COMPILE_DEFINITIONS KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
kiln_use_test_header(kiln_test_support)

add_library(kiln_fuzz_replay STATIC fuzz_replay.cpp)
