find_package(box2d REQUIRED)
find_package(Boost REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(GEOS REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)

# Each NAME_bench.cpp is the program bench/NAME_bench in the build folder. `graze_benchmarks` builds them all.
add_custom_target(graze_benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    graze_configure(${name})
    target_include_directories(${name} PRIVATE . ../tests)
    target_include_directories(${name} SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
    target_link_libraries(${name} PRIVATE graze_core_private box2d::box2d ${CHIPMUNK_LIBRARY} Boost::headers
                                          nlohmann_json::nlohmann_json Threads::Threads)
    target_compile_definitions(${name} PRIVATE GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # The packages' versions, since Box2D 2.4.1 calls itself 2.4.0.
    target_compile_definitions(${name} PRIVATE GRAZE_BOX2D_VERSION="${box2d_VERSION}" GRAZE_BOOST_VERSION="${Boost_VERSION}"
                                               GRAZE_JSON_VERSION="${nlohmann_json_VERSION}")
    # Boost.Geometry 1.74 includes a header that Boost has deprecated.
    target_compile_definitions(${name} PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(graze_benchmarks ${name})
endforeach()
target_link_libraries(level_bench PRIVATE GEOS::geos_c)
