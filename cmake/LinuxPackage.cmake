# Linux-specific installation: desktop integration, the man page, shell completion and the Debian package.
set(man_page ${PROJECT_BINARY_DIR}/easel.1)
add_custom_command(OUTPUT ${man_page}.gz DEPENDS easel easel-editor packaging/easel.1.in cmake/ManPage.cmake
                   COMMAND ${CMAKE_COMMAND} -D programs=$<TARGET_FILE_DIR:easel> -D version=${PROJECT_VERSION}
                           -D page=${man_page} -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake)
add_custom_target(easel_man_page ALL DEPENDS ${man_page}.gz)

foreach(program easel easel-editor)
  # Link libstdc++ statically, because the compiler's version is newer than the target system's.
  target_link_options(${program} PRIVATE $<$<CONFIG:Release>:-static-libstdc++ LINKER:--exclude-libs,libstdc++.a>)
  install(FILES ${man_page}.gz RENAME ${program}.1.gz DESTINATION share/man/man1 COMPONENT application)
  install(FILES packaging/easel.bash RENAME ${program} DESTINATION share/bash-completion/completions COMPONENT application)
endforeach()
install(FILES packaging/easel.desktop DESTINATION share/applications COMPONENT application)
install(FILES packaging/easel.xml DESTINATION share/mime/packages COMPONENT application)
install(FILES resources/icons/easel.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT application)
file(STRINGS packaging/copyright bundled_packages REGEX "  [a-z][a-z0-9-]+$")
list(TRANSFORM bundled_packages REPLACE ".* " "")
foreach(package IN LISTS bundled_packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright license_file)
  install(FILES ${license_file} RENAME ${package} DESTINATION share/doc/easel/licences COMPONENT application OPTIONAL)
endforeach()
install(FILES ${grammar_directory}/package/LICENSE RENAME tree-sitter-c-sharp DESTINATION share/doc/easel/licences
        COMPONENT application)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} application /)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Easel project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "WYSIWYG editor for game UI")
set(CPACK_PACKAGE_DESCRIPTION "Easel opens Unity prefabs and scenes without Unity, lays them out as uGUI does,
and exports them to Godot, the web and its own runtime. It has a command line too.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Dependencies that are loaded at run time, which dpkg-shlibdeps cannot detect.
file(READ scripts/packages.txt packages)
string(REGEX MATCH "\\[run\\]([^[]*)" packages "${packages}")
string(REGEX MATCHALL "[^ \n]+" packages "${CMAKE_MATCH_1}")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
