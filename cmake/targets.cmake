# With CMAKE_UNITY_BUILD each folder is one translation unit, so names in anonymous namespaces must be unique in it.
function(graze_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Settings that every target of the project shares.
function(graze_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    graze_unite_by_folder(${target})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /bigobj /utf-8 /fp:precise $<$<BOOL:${GRAZE_WERROR}>:/WX>)
    else()
        # A fused multiply-add would make answers differ between processors.
        target_compile_options(${target} PRIVATE -ffp-contract=off -Wall -Wextra -Wpedantic
                               -Wno-missing-field-initializers $<$<BOOL:${GRAZE_WERROR}>:-Werror>
                               $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
        if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
            # On Windows GCC does not align the stack for AVX.
            target_compile_options(${target} PRIVATE -Wa,-mbig-obj,-muse-unaligned-vector-move)
        endif()
        if(CMAKE_UNITY_BUILD)
            # GCC takes the sources of a unity build for headers, and objects to their anonymous namespaces.
            target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
        endif()
    endif()
endfunction()

# Sets `variable` to the sources in the given folders and below.
function(graze_sources variable)
    set(patterns)
    foreach(folder ${ARGN})
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Makes the program `name` from the tests in `folder`. Further arguments are libraries to link.
function(graze_add_test_program name folder)
    graze_sources(sources ${folder})
    add_executable(${name} ${sources})
    graze_configure(${name})
    target_link_libraries(${name} PRIVATE ${ARGN})
    target_compile_definitions(${name} PRIVATE GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the code they test, so optimizing them only slows the build.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

# The same, for CTest to run.
function(graze_add_test name folder)
    graze_add_test_program(${name} ${folder} ${ARGN})
    if(GRAZE_TESTS_APART)
        include(GoogleTest)
        gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
endfunction()
