if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "GRAZE_FUZZ needs Clang, for libFuzzer.")
endif()

# The library once more, instrumented. graze_core itself stays as it is.
graze_sources(sources ../src)
add_library(graze_fuzzed STATIC ${sources})
graze_configure(graze_fuzzed)
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(graze_fuzzed PUBLIC ${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only -UNDEBUG)
target_compile_definitions(graze_fuzzed PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(graze_fuzzed PUBLIC ${sanitizers})
target_include_directories(graze_fuzzed PUBLIC ../include ../src)
target_link_libraries(graze_fuzzed PUBLIC tl::expected pugixml::pugixml utf8proc::utf8proc ZLIB::ZLIB zstd::libzstd_shared)

# Each NAME_fuzz.cpp is the program fuzz/NAME_fuzz in the build folder, and starts from seeds/NAME where that exists.
# `graze_fuzzers` builds them all.
add_custom_target(graze_fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    graze_configure(${name})
    target_link_libraries(${name} PRIVATE graze_fuzzed)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    target_compile_definitions(${name} PRIVATE GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz)
    add_dependencies(graze_fuzzers ${name})
endforeach()
