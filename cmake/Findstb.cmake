# Defines stb::image. Debian has stb as a library; elsewhere it is headers alone, which are then compiled here.
find_path(stb_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
find_library(stb_LIBRARY stb)
mark_as_advanced(stb_INCLUDE_DIR stb_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(stb REQUIRED_VARS stb_INCLUDE_DIR)

if(stb_FOUND AND NOT TARGET stb::image)
    if(stb_LIBRARY)
        add_library(stb::image UNKNOWN IMPORTED)
        set_target_properties(stb::image PROPERTIES
            IMPORTED_LOCATION "${stb_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${stb_INCLUDE_DIR}")
    else()
        file(CONFIGURE OUTPUT stb_image.cpp
             CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#define STBI_ONLY_BMP\n#include <stb_image.h>\n")
        add_library(stb_image STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.cpp)
        target_include_directories(stb_image SYSTEM PUBLIC ${stb_INCLUDE_DIR})
        add_library(stb::image ALIAS stb_image)
    endif()
endif()
