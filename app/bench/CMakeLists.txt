find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(driven_editor OBJECT driven_editor.cpp)
graze_configure(driven_editor)
target_include_directories(driven_editor PUBLIC . ${PROJECT_SOURCE_DIR}/core/bench ${PROJECT_SOURCE_DIR}/core/tests)
target_link_libraries(driven_editor PUBLIC graze_editor graze_core_private Qt6::Test)

# Each NAME_bench.cpp is the program bench/NAME_bench in the build folder, like those of the library.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    graze_configure(${name})
    target_link_libraries(${name} PRIVATE driven_editor)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(graze_benchmarks ${name})
endforeach()
