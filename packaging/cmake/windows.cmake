# Cross-compiles for 64-bit Windows, with Clang against mingw-w64's headers and libraries. GCC's own compiler for
# that system does not align the stack for AVX, which the texture encoders use.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_VERSION 10)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

set(KILN_WINDOWS_LIBRARIES $ENV{KILN_CACHE}/windows/prefix)
set(KILN_MINGW /usr/x86_64-w64-mingw32ucrt)
set(CMAKE_C_COMPILER ${KILN_WINDOWS_LIBRARIES}/tools/cc)
set(CMAKE_CXX_COMPILER ${KILN_WINDOWS_LIBRARIES}/tools/c++)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32ucrt-windres)

set(CMAKE_FIND_ROOT_PATH ${KILN_WINDOWS_LIBRARIES} ${KILN_MINGW})
set(CMAKE_PREFIX_PATH ${KILN_WINDOWS_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${KILN_WINDOWS_LIBRARIES}/lib/pkgconfig:${KILN_WINDOWS_LIBRARIES}/share/pkgconfig)

# moc, rcc and the like run here.
file(GLOB host_packages /usr/lib/*-linux-gnu/cmake)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
