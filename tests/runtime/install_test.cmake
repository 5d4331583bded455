# Builds and installs the runtime on its own, as a game's build would, then builds the example against that copy.

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} -S ${RUNTIME} -B ${SCRATCH}/runtime -G Ninja
    -D CMAKE_UNITY_BUILD=ON -D CMAKE_UNITY_BUILD_BATCH_SIZE=0)
run(${CMAKE_COMMAND} --build ${SCRATCH}/runtime --target kiln_runtime -j 1)
run(${CMAKE_COMMAND} --install ${SCRATCH}/runtime --prefix ${SCRATCH}/installed)
run(${CMAKE_COMMAND} -S ${RUNTIME}/example -B ${SCRATCH}/example -G Ninja -D CMAKE_PREFIX_PATH=${SCRATCH}/installed)
run(${CMAKE_COMMAND} --build ${SCRATCH}/example)

file(WRITE ${SCRATCH}/target/package.manifest
    [[{"resources":[{"name":"maps/bay","type":"level","tags":[],"data":["a.json"]}]}]])
file(WRITE ${SCRATCH}/target/a.json [[{"format":"kiln-entities","version":1,"entities":[
    {"name":"world","parent":null,"location":[1,0,0]}, {"name":"boat","parent":0,"location":[1,2,3]}]}]])
execute_process(COMMAND ${SCRATCH}/example/kiln_runtime_example ${SCRATCH}/target OUTPUT_VARIABLE output)
if(NOT output MATCHES "maps/bay \\(level\\).*boat at 2, 2, 3")
    message(FATAL_ERROR "The example printed: ${output}")
endif()
