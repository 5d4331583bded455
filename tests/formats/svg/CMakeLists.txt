if(TARGET kiln_qt_painter)
    kiln_add_tests(kiln_image kiln_qt_painter)
endif()
