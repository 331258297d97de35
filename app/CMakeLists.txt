find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg LinguistTools)
find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(stb REQUIRED)

# Makes the library `name` from the sources in FOLDERS.
function(graze_add_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "FOLDERS;LINK")
    graze_sources(sources ${part_FOLDERS})
    add_library(${name} STATIC ${sources})
    graze_configure(${name})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name} PUBLIC GRAZE_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${name} PUBLIC ${part_LINK})
endfunction()

# The program sees only the library's public headers.
graze_add_part(graze_support FOLDERS io words LINK graze::core Qt6::Gui GIF::GIF PNG::PNG stb::image)
graze_add_part(graze_drawing FOLDERS drawing exports LINK graze_support Qt6::Svg)
graze_add_part(graze_cli FOLDERS cli LINK graze_drawing)

include(${PROJECT_SOURCE_DIR}/cmake/translations.cmake)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
     ${PROJECT_SOURCE_DIR}/resources/examples/*)
foreach(file ${examples})
    configure_file(${PROJECT_SOURCE_DIR}/resources/${file} ${PROJECT_BINARY_DIR}/share/graze/${file} COPYONLY)
endforeach()
# Help > Manual looks there. A system that makes no links goes without.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/doc)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/doc/graze SYMBOLIC RESULT linked)

add_executable(graze main.cpp)
graze_configure(graze)
target_link_libraries(graze PRIVATE graze_cli)

if(GRAZE_EDITOR)
    graze_add_part(graze_editor FOLDERS document canvas widgets dialogs panels character lesson level lab judge window
                   LINK graze_drawing Qt6::Widgets)
    set_target_properties(graze_editor PROPERTIES AUTOMOC ON)
    file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
    qt_add_resources(graze_editor icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
    target_link_libraries(graze PRIVATE graze_editor)
    target_compile_definitions(graze PRIVATE GRAZE_WITH_EDITOR)
    include(desktop)

    if(GRAZE_BENCH)
        add_subdirectory(bench)
    endif()
endif()

if(GRAZE_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    if(GRAZE_EDITOR)
        graze_add_test(app_editor_tests tests/editor graze_editor GTest::gtest GTest::gmock Qt6::Test)
        target_compile_definitions(app_editor_tests PRIVATE GRAZE_PROGRAM="$<TARGET_FILE:graze>")
        add_dependencies(app_editor_tests graze)
    endif()

    # These run the built program, each on its own area.
    add_library(graze_test_main OBJECT tests/support/gui_main.cpp)
    graze_configure(graze_test_main)
    target_link_libraries(graze_test_main PUBLIC graze_drawing graze_core_private GTest::gtest GTest::gmock)
    target_compile_definitions(graze_test_main INTERFACE GRAZE_PROGRAM="$<TARGET_FILE:graze>")
    foreach(area commands exchange lessons manual)
        graze_add_test(app_${area}_tests tests/${area} graze_test_main)
        add_dependencies(app_${area}_tests graze)
    endforeach()

    # It needs files that are not in the repository, so .ci/run builds and runs it, and CTest does not.
    graze_add_test_program(sample_checks checks graze_test_main)
    target_sources(sample_checks PRIVATE tests/exchange/workshop.cpp)
    target_include_directories(sample_checks PRIVATE ${PROJECT_SOURCE_DIR}/core/tests)
    set_target_properties(sample_checks PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(sample_checks graze)
endif()
