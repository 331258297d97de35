find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(utf8proc REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_package(Threads REQUIRED)

graze_sources(sources src)
add_library(graze_core STATIC ${sources})
add_library(graze::core ALIAS graze_core)
graze_configure(graze_core)
set_target_properties(graze_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
target_include_directories(graze_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE src)
target_link_libraries(graze_core
    PUBLIC tl::expected
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared
            utf8proc::utf8proc Threads::Threads)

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
