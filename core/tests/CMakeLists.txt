# One program for each folder. Headers in support/ serve them all.
foreach(area geometry pixels scene detect play level lab lesson judge analysis formats art link exchange)
    graze_add_test(${area}_tests ${area} graze_core_private GTest::gtest_main GTest::gmock)
    target_include_directories(${area}_tests PRIVATE .)
endforeach()

if(NOT MSVC)
    # It compiles the snippets of `codeSnippet`.
    target_compile_definitions(detect_tests PRIVATE GRAZE_COMPILER="${CMAKE_CXX_COMPILER}")
    # It runs the programs of Copy as Code, through a POSIX shell.
    graze_add_test(code_tests code graze_core GTest::gtest_main GTest::gmock)
    target_include_directories(code_tests PRIVATE .)
    target_compile_definitions(code_tests PRIVATE GRAZE_COMPILER="${CMAKE_CXX_COMPILER}")
endif()
