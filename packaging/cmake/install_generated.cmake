# Run by `cmake --install`: the files that Kiln writes about itself, and the web runtime's classic script.

set(share "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share")

function(install_printed file)
    get_filename_component(folder "${share}/${file}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    execute_process(COMMAND ${kiln} ${ARGN} OUTPUT_FILE "${share}/${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(is_unix)
    install_printed(man/man1/kiln.1 reference commands)
    file(WRITE "${share}/man/man1/kiln-gui.1" ".so man1/kiln.1\n")
    install_printed(bash-completion/completions/kiln completion bash)
    install_printed(zsh/vendor-completions/_kiln completion zsh)
    install_printed(fish/vendor_completions.d/kiln.fish completion fish)
endif()
execute_process(COMMAND ${kiln} schemas --silent "${share}/kiln/schemas" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${kiln} init --silent --sample "${share}/kiln/sample" COMMAND_ERROR_IS_FATAL ANY)

if(node)
    execute_process(COMMAND "${node}" "${web_runtime}/build.js" "${share}/kiln/runtime/web/dist/content.js"
        COMMAND_ERROR_IS_FATAL ANY)
else()
    message(STATUS "Without Node.js, the web runtime's dist/content.js is left out")
endif()
