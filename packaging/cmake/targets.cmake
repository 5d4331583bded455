# The kinds of target that Kiln's folders declare.

set(KILN_SANITIZE "" CACHE STRING "Value for -fsanitize")
if(KILN_SANITIZE)
    add_compile_options(-fsanitize=${KILN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KILN_SANITIZE})
endif()

# Fused multiply-add would make outputs depend on the processor that built them.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(QT_NO_FOREACH QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_link_options(LINKER:--as-needed)
endif()

if(KILN_SANITIZE STREQUAL thread)
    include(${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cmake)
else()
    function(kiln_watch_threads)
    endfunction()
endif()

function(kiln_add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LIBRARIES;OPTIONS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARG_LIBRARIES})
    target_compile_options(${name} PRIVATE ${ARG_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(core_headers <algorithm> <array> <atomic> <cmath> <functional> <map> <memory> <mutex> <optional> <set> <span>
    <string> <unordered_map> <variant> <vector> <QCoreApplication> <QDir> <QFile> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QSet> <QStringList>)
kiln_add_precompiled_header(pch_core HEADERS ${core_headers} LIBRARIES Qt6::Core)
kiln_add_precompiled_header(pch_widgets LIBRARIES Qt6::Widgets
    HEADERS ${core_headers} <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFuture> <QLabel> <QLineEdit>
            <QMenu> <QPainter> <QPushButton> <QStyledItemDelegate> <QTreeView>)
# Qt gives each test folder its own QT_TESTCASE_* values, which would rule out one shared header.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# Tests are not optimised, which halves their compile time.
kiln_add_precompiled_header(pch_tests LIBRARIES Qt6::Test Qt6::Gui OPTIONS -O0
    HEADERS ${core_headers} <random> <QFuture> <QImage> <QProcess> <QTemporaryDir> <QTest>)
# <QTest> declares its functions for widgets only where Qt Widgets is linked.
kiln_add_precompiled_header(pch_widget_tests LIBRARIES Qt6::Test Qt6::Widgets OPTIONS -O0
    HEADERS ${core_headers} <random> <QFuture> <QLabel> <QMainWindow> <QTemporaryDir> <QTest> <QTreeView>)

# kiln_choose_system_sources(<name> <list> <library>...)
# Leaves in the list either *_posix.cpp and *_linux.cpp, or their fallbacks, *_portable.cpp. Fallbacks that are not
# chosen still compile with the tests, so that they cannot rot.
function(kiln_choose_system_sources name list)
    set(fallbacks ${${list}})
    list(FILTER fallbacks INCLUDE REGEX "_portable\\.cpp$")
    if(KILN_PORTABLE)
        list(FILTER ${list} EXCLUDE REGEX "_(posix|linux)\\.cpp$")
    elseif(fallbacks)
        list(REMOVE_ITEM ${list} ${fallbacks})
        if(BUILD_TESTING)
            add_library(${name}_fallbacks OBJECT ${fallbacks})
            target_link_libraries(${name}_fallbacks PRIVATE Qt6::Core ${ARGN})
            target_precompile_headers(${name}_fallbacks REUSE_FROM pch_core)
        endif()
    endif()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# kiln_add_library(<name> [WIDGETS] [MOC] [PUBLIC <library>...] [PRIVATE <library>...])
# A static library of every source in and below the current folder.
function(kiln_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "WIDGETS;MOC" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    kiln_choose_system_sources(${name} sources ${ARG_PUBLIC} ${ARG_PRIVATE})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC Qt6::Core ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC})
    if(ARG_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(${name} REUSE_FROM pch_widgets)
    else()
        target_precompile_headers(${name} REUSE_FROM pch_core)
    endif()
endfunction()

# kiln_add_folders(<folder>)
# Adds each folder directly below that one that has a CMakeLists.txt.
function(kiln_add_folders parent)
    file(GLOB list_files CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list_file IN LISTS list_files)
        get_filename_component(folder ${list_file} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

add_custom_target(programs)

# kiln_add_program(<name> <library>...)
function(kiln_add_program name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    kiln_choose_system_sources(${name} sources ${ARGN})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_precompile_headers(${name} REUSE_FROM pch_core)
    kiln_watch_threads(${name})
    add_dependencies(programs ${name})
    install(TARGETS ${name})
endfunction()
