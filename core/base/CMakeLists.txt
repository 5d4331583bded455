find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(yyjson REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

kiln_add_library(kiln_base PRIVATE OpenSSL::Crypto PkgConfig::XXHASH PUBLIC yyjson::yyjson)
set_source_files_properties(installation.cpp PROPERTIES COMPILE_DEFINITIONS KILN_VERSION="${PROJECT_VERSION}")
