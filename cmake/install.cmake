# Two components, and a Debian package of each: `program` and `library`.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/graze)
write_basic_package_version_file(graze-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS graze_core EXPORT graze-targets ARCHIVE COMPONENT library)
install(DIRECTORY core/include/graze TYPE INCLUDE COMPONENT library)
install(EXPORT graze-targets NAMESPACE graze:: DESTINATION ${config_folder} COMPONENT library)
install(FILES cmake/graze-config.cmake cmake/Findutf8proc.cmake cmake/Findpolyclipping.cmake
              ${PROJECT_BINARY_DIR}/graze-config-version.cmake
        DESTINATION ${config_folder} COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/libgraze-dev RENAME copyright COMPONENT library)

if(GRAZE_APP)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    configure_file(resources/desktop/graze.1.in graze.1 @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${PROJECT_BINARY_DIR}/graze.1.gz PATHS ${PROJECT_BINARY_DIR}/graze.1
         FORMAT raw COMPRESSION GZip)

    # The translations are compiled into the program.
    install(TARGETS graze)
    if(TARGET graze_desktop)
        install(TARGETS graze_desktop BUNDLE DESTINATION .)
    endif()
    install(DIRECTORY resources/examples resources/schema DESTINATION ${share}/graze)
    install(FILES resources/icons/graze.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES resources/desktop/graze.desktop DESTINATION ${share}/applications)
    install(FILES resources/desktop/graze.xml DESTINATION ${share}/mime/packages)
    install(FILES resources/desktop/app.graze.Graze.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${PROJECT_BINARY_DIR}/graze.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(DIRECTORY docs/ TYPE DOC)
    install(FILES LICENSE TYPE DOC RENAME copyright)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Graze project" CACHE STRING "The maintainer that the packages name")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME graze)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Drag sprites to see where they overlap and why, draw or fit hitboxes,\nand export them to a game.")
# What is loaded at run time, and so is not among the linked libraries: WebP, Qt's own Chinese text, and a Chinese font.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "qt6-image-formats-plugins, qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS fcitx5-frontend-qt6)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libgraze-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static C++ library graze::core and its headers. It needs no Qt.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libexpected-dev, libpolyclipping-dev, libpugixml-dev, libutf8proc-dev, libzstd-dev, zlib1g-dev")
include(CPack)
