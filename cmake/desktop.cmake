# On Windows and macOS, the program that is double-clicked is another file than that for a terminal.
if(NOT WIN32 AND NOT APPLE)
    return()
endif()

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
add_executable(graze_desktop WIN32 MACOSX_BUNDLE main.cpp)
graze_configure(graze_desktop)
target_link_libraries(graze_desktop PRIVATE graze_cli graze_editor)
target_compile_definitions(graze_desktop PRIVATE GRAZE_WITH_EDITOR)
add_dependencies(graze graze_desktop)

if(WIN32)
    # graze.exe has no console. For the word `graze`, a terminal prefers graze.com, and waits for its status.
    enable_language(RC)
    configure_file(${desktop}/graze.rc.in graze.rc @ONLY)
    set_target_properties(graze PROPERTIES SUFFIX .com PDB_NAME graze_console)
    set_target_properties(graze_desktop PROPERTIES OUTPUT_NAME graze ARCHIVE_OUTPUT_NAME graze_desktop
                          qt_no_entrypoint ON)
    foreach(program graze graze_desktop)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/graze.rc)
        # Threads get the 8 MiB of stack that they have on Linux.
        target_link_options(${program} PRIVATE
            "$<IF:$<BOOL:${MSVC}>,/STACK:8388608;/ENTRY:mainCRTStartup;/MANIFEST:NO,LINKER:--stack=8388608>")
    endforeach()
else()
    set_target_properties(graze_desktop PROPERTIES OUTPUT_NAME Graze MACOSX_BUNDLE_INFO_PLIST ${desktop}/Info.plist.in
                          MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    foreach(file desktop/graze.icns ${examples})
        cmake_path(GET file PARENT_PATH folder)
        string(REGEX REPLACE "^desktop$" "" folder ${folder})
        set(source ${PROJECT_SOURCE_DIR}/resources/${file})
        target_sources(graze_desktop PRIVATE ${source})
        set_source_files_properties(${source} PROPERTIES MACOSX_PACKAGE_LOCATION Resources/${folder})
    endforeach()
endif()
