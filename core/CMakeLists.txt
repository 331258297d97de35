find_package(tl-expected REQUIRED)
find_package(pugixml REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(utf8proc REQUIRED)
find_package(polyclipping REQUIRED)
find_path(mustache_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
set(zstd_target zstd::libzstd_shared)
if(NOT TARGET ${zstd_target})
    set(zstd_target zstd::libzstd_static)
endif()
find_package(Threads REQUIRED)

graze_sources(sources src)
add_library(graze_core STATIC ${sources})
add_library(graze::core ALIAS graze_core)
graze_configure(graze_core)
include(embed)
graze_embed_text(graze_core formats/engines/fixed_code.h luaModuleCode src/formats/engines/module.lua)
graze_embed_text(graze_core formats/engines/fixed_code.h pythonModuleCode src/formats/engines/module.py)
foreach(language cpp csharp python javascript)
    file(GLOB templates CONFIGURE_DEPENDS src/code/templates/${language}/*.txt)
    graze_embed_text(graze_core code/templates.h ${language}Templates ${templates})
endforeach()
set_target_properties(graze_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(graze_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(graze_core
    PUBLIC tl::expected
    PRIVATE pugixml::pugixml ZLIB::ZLIB ${zstd_target} utf8proc::utf8proc polyclipping::polyclipping
            Threads::Threads)
target_include_directories(graze_core SYSTEM PRIVATE ${mustache_INCLUDE_DIR})

# libc++ cannot parse a double with from_chars.
include(CheckCXXSourceCompiles)
set(CMAKE_CXX_STANDARD 20)
check_cxx_source_compiles([[
    #include <charconv>
    int main() { const char* text = "1"; double value = 0; return std::from_chars(text, text + 1, value).ptr == text; }
]] GRAZE_STD_PARSES_DOUBLES)
if(NOT GRAZE_STD_PARSES_DOUBLES)
    find_package(FastFloat REQUIRED)
    target_link_libraries(graze_core PRIVATE $<BUILD_INTERFACE:FastFloat::fast_float>)
    target_compile_definitions(graze_core PRIVATE GRAZE_FAST_FLOAT)
endif()

# The library with its private headers, which carry no promise: for the tests and the benchmarks.
add_library(graze_core_private INTERFACE)
target_include_directories(graze_core_private INTERFACE src)
target_link_libraries(graze_core_private INTERFACE graze_core)

if(GRAZE_TESTS)
    add_subdirectory(tests)
endif()
if(GRAZE_BENCH)
    add_subdirectory(bench)
endif()
if(GRAZE_FUZZ)
    add_subdirectory(fuzz)
endif()
