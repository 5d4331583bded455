find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# English has a file only for its plurals.
set(translated ${CMAKE_CURRENT_SOURCE_DIR}/kiln_de.ts ${CMAKE_CURRENT_SOURCE_DIR}/kiln_ja.ts)
set(plurals ${CMAKE_CURRENT_SOURCE_DIR}/kiln_en.ts)

file(CONFIGURE OUTPUT kiln_translations.cpp CONTENT "")
add_library(kiln_translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/kiln_translations.cpp)
target_link_libraries(kiln_translations PRIVATE Qt6::Core)
qt_add_lrelease(TS_FILES ${translated} ${plurals} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(kiln_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h -I . app core ui)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${translated}
    COMMAND ${lupdate} -pluralonly -ts ${plurals}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
