# Installation of the application: cmake --install build --component application, or the .deb of scripts/package.

# The editor locates its samples at ../share/easel relative to its executable, so the prefix is relocatable.
install(TARGETS easel DESTINATION bin COMPONENT application)
install(DIRECTORY resources/samples DESTINATION share/easel COMPONENT application)
install(FILES README.md CHANGELOG.md packaging/copyright DESTINATION share/doc/easel COMPONENT application)
install(DIRECTORY docs DESTINATION share/doc/easel COMPONENT application)
if(EASEL_EDITOR)
  install(TARGETS easel-editor DESTINATION bin COMPONENT application)
  if(LINUX)
    include(${CMAKE_CURRENT_LIST_DIR}/LinuxPackage.cmake)
  endif()
endif()
