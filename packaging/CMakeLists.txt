# What `cmake --install` puts beside the programs, which hold the translations and the sample themselves.

if(UNIX)
    install(FILES desktop/kiln.desktop DESTINATION share/applications)
    install(FILES desktop/local.kiln.Kiln.metainfo.xml DESTINATION share/metainfo)
    install(FILES ../resources/icons/kiln.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

install(FILES ../LICENSE DESTINATION share/doc/kiln RENAME copyright)
install(FILES ../README.md DESTINATION share/doc/kiln OPTIONAL)
install(DIRECTORY ../docs DESTINATION share/doc/kiln)
install(DIRECTORY shared-cache DESTINATION share/doc/kiln/packaging)

# The runtimes go as sources, since a game compiles them with its own tools.
install(DIRECTORY ../core/runtime DESTINATION share/kiln PATTERN .gitignore EXCLUDE PATTERN *.tgz EXCLUDE
    PATTERN dist EXCLUDE PATTERN node_modules EXCLUDE)
foreach(runtime IN ITEMS cpp web)
    install(FILES ../LICENSE DESTINATION share/kiln/runtime/${runtime})
endforeach()

find_program(KILN_NODE NAMES node nodejs)
install(CODE "set(kiln ${CMAKE_CROSSCOMPILING_EMULATOR} [[$<TARGET_FILE:kiln>]])
    set(is_unix ${UNIX})
    set(node [[${KILN_NODE}]])
    set(web_runtime [[${PROJECT_SOURCE_DIR}/core/runtime/web]])")
install(SCRIPT cmake/install_generated.cmake)
