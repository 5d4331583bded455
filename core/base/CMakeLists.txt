find_package(yyjson REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

kiln_add_library(kiln_base PRIVATE PkgConfig::XXHASH PUBLIC yyjson::yyjson)
if(posix IN_LIST KILN_SYSTEMS)
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    target_link_libraries(kiln_base PRIVATE OpenSSL::Crypto)
elseif(windows IN_LIST KILN_SYSTEMS)
    target_link_libraries(kiln_base PRIVATE bcrypt ole32 uuid)
endif()
set_source_files_properties(installation.cpp PROPERTIES
    COMPILE_DEFINITIONS "KILN_VERSION=\"${PROJECT_VERSION}\";KILN_MODULE_SUFFIX=\"${CMAKE_SHARED_MODULE_SUFFIX}\"")
