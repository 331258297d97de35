find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Concurrent LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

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

graze_add_part(graze_support FOLDERS support LINK graze_core_private Qt6::Gui PkgConfig::stb)
graze_add_part(graze_drawing FOLDERS drawing LINK graze_support Qt6::Svg)
graze_add_part(graze_cli FOLDERS cli LINK graze_drawing)

include(${PROJECT_SOURCE_DIR}/cmake/translations.cmake)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
     ${PROJECT_SOURCE_DIR}/resources/examples/*)
foreach(file ${examples})
    configure_file(${PROJECT_SOURCE_DIR}/resources/${file} ${PROJECT_BINARY_DIR}/share/graze/${file} COPYONLY)
endforeach()

add_executable(graze main.cpp)
graze_configure(graze)
target_link_libraries(graze PRIVATE graze_cli)

if(GRAZE_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    # These run the built program, each on its own area.
    foreach(area commands exchange lessons manual)
        graze_add_test(app_${area}_tests tests/${area} graze_drawing GTest::gtest GTest::gmock)
        if(TARGET app_${area}_tests)
            target_sources(app_${area}_tests PRIVATE tests/support/gui_main.cpp)
            target_compile_definitions(app_${area}_tests PRIVATE GRAZE_PROGRAM="$<TARGET_FILE:graze>")
            target_precompile_headers(app_${area}_tests PRIVATE <gtest/gtest.h> <QtCore> <QImage>)
            add_dependencies(app_${area}_tests graze)
        endif()
    endforeach()
endif()
