kiln_add_tests(WIDGETS kiln_ui_window)
kiln_add_benchmarks(kiln_ui_window)
target_link_libraries(live_window_test PRIVATE Qt6::Network)
