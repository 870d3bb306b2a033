# What a game links, as `find_package(Easel)` gives it: cmake --install build --component runtime
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_directory ${CMAKE_INSTALL_LIBDIR}/cmake/Easel)
foreach(name runtime pack gl)
  add_library(Easel::${name} ALIAS easel_${name})
  set_target_properties(easel_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS easel_${name} EXPORT Easel COMPONENT runtime INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/easel)
endforeach()

# The headers of the documented API. They are installed with the headers that they include, and no others.
set(pending_headers
    gl/offscreen.h gl/renderer.h pack/pack.h runtime/component_registry.h
    runtime/canvas/camera.h runtime/canvas/canvas.h runtime/canvas/canvas_element.h runtime/canvas/canvas_scaler.h
    runtime/canvas/canvas_update_registry.h runtime/canvas/draw_list.h
    runtime/graphics/canvas_group.h runtime/graphics/effects.h runtime/graphics/image.h runtime/graphics/masks.h
    runtime/graphics/material_asset.h runtime/graphics/raw_image.h runtime/graphics/raycast_filter.h
    runtime/graphics/raycast_receiver.h runtime/graphics/vertex_helper.h
    runtime/graphics/custom_shader.h runtime/graphics/gradient.h runtime/graphics/material_effects.h
    runtime/graphics/rounded_rectangle.h runtime/graphics/shapes.h runtime/layout/flow_group.h
    runtime/input/button.h runtime/input/dropdown.h runtime/input/event_system.h runtime/input/graphic_raycaster.h
    runtime/input/input_field.h runtime/input/scroll_rect.h runtime/input/scrollbar.h runtime/input/slider.h
    runtime/input/toggle.h
    runtime/layout/fitters.h runtime/layout/grid_group.h runtime/layout/layout_element.h runtime/layout/layout_rebuilder.h
    runtime/layout/linear_group.h runtime/layout/safe_area.h
    runtime/scene/dynamic_component.h runtime/scene/paths.h runtime/scene/scene.h
    runtime/text/text.h runtime/text/text_mesh_pro.h)
set(public_headers pack/pack.fbs)
while(pending_headers)
  list(POP_BACK pending_headers header)
  if(NOT header IN_LIST public_headers)
    list(APPEND public_headers ${header})
    file(STRINGS core/${header} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"(.*)\"" "\\1")
    list(APPEND pending_headers ${includes})
  endif()
endwhile()
foreach(header IN LISTS public_headers)
  cmake_path(GET header PARENT_PATH directory)
  install(FILES core/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/easel/${directory} COMPONENT runtime)
endforeach()

install(EXPORT Easel NAMESPACE Easel:: FILE EaselTargets.cmake DESTINATION ${package_directory} COMPONENT runtime)
write_basic_package_version_file(EaselConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/EaselConfig.cmake ${PROJECT_BINARY_DIR}/EaselConfigVersion.cmake DESTINATION ${package_directory}
        COMPONENT runtime)
