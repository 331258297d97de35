# One program for each folder. Headers in support/ serve them all.
foreach(area geometry pixels scene detect play level lab analysis formats art link exchange)
    graze_add_test(${area}_tests ${area} graze_core_private GTest::gtest_main GTest::gmock)
    target_include_directories(${area}_tests PRIVATE .)
endforeach()

if(NOT MSVC)
    # It compiles the snippets of "Copy as code".
    target_compile_definitions(detect_tests PRIVATE GRAZE_COMPILER="${CMAKE_CXX_COMPILER}")
endif()
