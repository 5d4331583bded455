# The kinds of target that Kiln's folders declare.

set(KILN_SANITIZE "" CACHE STRING "Value for -fsanitize")
if(KILN_SANITIZE)
    add_compile_options(-fsanitize=${KILN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KILN_SANITIZE})
endif()

# Fused multiply-add would make outputs depend on the processor that built them.
if(MSVC)
    add_compile_options(/W3 /fp:precise /permissive- /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
else()
    # Modules take code from the static libraries. Programs get it too, as they share the precompiled headers.
    add_compile_options(-fPIC)
endif()
set(KILN_UNOPTIMISED $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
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
kiln_add_precompiled_header(pch_tests LIBRARIES Qt6::Test Qt6::Gui OPTIONS ${KILN_UNOPTIMISED}
    HEADERS ${core_headers} <random> <QFuture> <QImage> <QProcess> <QTemporaryDir> <QTest>)
# <QTest> declares its functions for widgets only where Qt Widgets is linked.
kiln_add_precompiled_header(pch_widget_tests LIBRARIES Qt6::Test Qt6::Widgets OPTIONS ${KILN_UNOPTIMISED}
    HEADERS ${core_headers} <random> <QFuture> <QLabel> <QMainWindow> <QTemporaryDir> <QTest> <QTreeView>)

# The endings of the sources that this system takes, the best first.
if(KILN_PORTABLE)
    set(KILN_SYSTEMS portable)
elseif(WIN32)
    set(KILN_SYSTEMS windows portable)
else()
    set(KILN_SYSTEMS linux posix portable)
endif()

# kiln_choose_system_sources(<name> <list> <library>...)
# Of x_linux.cpp, x_posix.cpp, x_windows.cpp and x_portable.cpp, leaves only the best in the list. Portable ones that
# are not chosen still compile with the tests, so that they cannot rot.
function(kiln_choose_system_sources name list)
    set(ending "_(linux|posix|windows|portable)\\.cpp$")
    set(candidates ${${list}})
    list(FILTER candidates INCLUDE REGEX ${ending})
    list(FILTER ${list} EXCLUDE REGEX ${ending})
    list(TRANSFORM candidates REPLACE ${ending} "" OUTPUT_VARIABLE stems)
    list(REMOVE_DUPLICATES stems)
    foreach(stem IN LISTS stems)
        foreach(system IN LISTS KILN_SYSTEMS)
            if(${stem}_${system}.cpp IN_LIST candidates)
                list(APPEND ${list} ${stem}_${system}.cpp)
                list(REMOVE_ITEM candidates ${stem}_${system}.cpp)
                break()
            endif()
        endforeach()
    endforeach()
    list(FILTER candidates INCLUDE REGEX "_portable\\.cpp$")
    if(candidates AND BUILD_TESTING AND NOT WIN32)
        add_library(${name}_fallbacks OBJECT ${candidates})
        target_link_libraries(${name}_fallbacks PRIVATE Qt6::Core ${ARGN})
        target_precompile_headers(${name}_fallbacks REUSE_FROM pch_core)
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

if(WIN32)
    enable_language(RC)
    add_library(kiln_windows_resources OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/kiln.rc)
endif()

# What every program needs, tests too.
function(kiln_prepare_program name)
    kiln_watch_threads(${name})
    if(WIN32)
        target_sources(${name} PRIVATE $<TARGET_OBJECTS:kiln_windows_resources>)
        # As on Linux, for which the limits of nesting were chosen.
        target_link_options(${name} PRIVATE "$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/MANIFEST:NO,LINKER:--stack=8388608>")
    endif()
endfunction()

# kiln_add_program(<name> <library>...)
function(kiln_add_program name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    kiln_choose_system_sources(${name} sources ${ARGN})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_precompile_headers(${name} REUSE_FROM pch_core)
    kiln_prepare_program(${name})
    add_dependencies(programs ${name})
    install(TARGETS ${name})
endfunction()

# kiln_add_module(<name> <source>...)
# A library that is loaded on first use. See KILN_MODULE_FUNCTION.
function(kiln_add_module name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kiln)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        # Every symbol that it offers would be looked up as it loads.
        target_link_options(${name} PRIVATE LINKER:--exclude-libs,ALL)
    endif()
    kiln_watch_threads(${name})
    add_dependencies(programs ${name})
    install(TARGETS ${name} LIBRARY DESTINATION lib/kiln)
endfunction()
