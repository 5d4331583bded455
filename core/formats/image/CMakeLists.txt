find_package(astcenc REQUIRED)
find_package(KF6Archive REQUIRED)
pkg_check_modules(IMAGING REQUIRED IMPORTED_TARGET libdeflate libhwy libjpeg libtiff-4 libwebp libwebpdemux
    libzstd spng)
# Its pkg-config file adds -pthread, which the precompiled header lacks.
find_library(LCMS_LIBRARY lcms2 REQUIRED)
find_path(STB_INCLUDE_DIR stb_image_resize2.h PATH_SUFFIXES stb REQUIRED)

kiln_add_library(kiln_image PUBLIC kiln_base kiln_blocks Qt6::Gui
    PRIVATE kiln_aseprite astcenc::astcenc KF6::Archive PkgConfig::IMAGING ${LCMS_LIBRARY})
target_include_directories(kiln_image SYSTEM PRIVATE ${STB_INCLUDE_DIR})
if(KILN_SANITIZE)
    # stb reads unaligned words, and indexes a table from before its start, on purpose.
    set_source_files_properties(resample_library.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=undefined SKIP_PRECOMPILE_HEADERS ON)
endif()
