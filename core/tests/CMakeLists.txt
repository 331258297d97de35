find_package(rapidcheck REQUIRED)

# One program for each folder. Headers in support/ serve them all.
foreach(area geometry pixels scene detect play analysis formats exchange lessons)
    graze_add_test(${area}_tests ${area} graze_core_private GTest::gtest_main GTest::gmock rapidcheck)
    if(TARGET ${area}_tests)
        target_include_directories(${area}_tests PRIVATE .)
        target_precompile_headers(${area}_tests PRIVATE <gtest/gtest.h> <rapidcheck.h> <filesystem> <random>)
        set_tests_properties(${area}_tests PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
    endif()
endforeach()

if(NOT MSVC)
    # It compiles the snippets of "Copy as code".
    target_compile_definitions(detect_tests PRIVATE GRAZE_COMPILER="${CMAKE_CXX_COMPILER}")
endif()
