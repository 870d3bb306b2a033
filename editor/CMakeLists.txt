set(CMAKE_AUTOMOC ON)
easel_add_library(easel_editor .)
easel_precompile_headers(easel_editor standard widgets)
easel_limit_optimization(easel_editor 1)
target_include_directories(easel_editor PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(easel_editor PUBLIC QT_NO_KEYWORDS)
target_link_libraries(easel_editor PUBLIC easel_project easel_gl Qt6::Widgets Qt6::OpenGLWidgets
                                   PRIVATE Qt6::Concurrent Qt6::Svg PkgConfig::ImGui)

set(icon_names
    align-bottom align-center align-end align-middle align-start align-top arrow-clockwise arrow-counterclockwise
    arrow-down-up arrow-repeat arrows-angle-expand arrows-fullscreen arrows-move aspect-ratio border-inner border-outer
    bounding-box bounding-box-circles box box-arrow-up-right braces bullseye camera-video card-list chevron-down
    check-square chevron-right circle-half columns-gap command display distribute-horizontal distribute-vertical
    exclamation-triangle-fill eye eye-slash file-earmark-plus folder2-open fonts globe grid grid-3x3 hand-index
    hand-index-thumb image input-cursor-text keyboard layers layout-three-columns lock-fill magnet mask menu-button-wide
    phone phone-landscape play-fill plus-lg record-circle rulers save search sliders square stop-fill tablet text-center
    text-left text-right three-dots toggle-on translate type-bold type-italic type-strikethrough type-underline
    ui-checks-grid unlock view-stacked window x x-lg
    bug cursor download eraser fire info-circle lightning-charge magic palette pause-fill question-circle skip-end-fill
    thermometer-half x-octagon-fill app circle droplet-half slash-lg text-paragraph
)
find_path(EASEL_ICON_DIR chevron-down.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)
list(TRANSFORM icon_names REPLACE ".+" "${EASEL_ICON_DIR}/\\0.svg" OUTPUT_VARIABLE icon_files)
qt_add_resources(easel_editor icons PREFIX /icons BASE ${EASEL_ICON_DIR} FILES ${icon_files})

# A style sheet can reference only files, so its icons are recolored here with colors that suit both themes.
set(sheet_icons chevron-down check-lg dash-lg x)
set(sheet_colors "#858c99" white white "#858c99")
foreach(name color IN ZIP_LISTS sheet_icons sheet_colors)
  file(READ ${EASEL_ICON_DIR}/${name}.svg svg)
  string(REPLACE "fill=\"currentColor\"" "fill=\"${color}\" stroke=\"${color}\" stroke-width=\"0.6\"" svg "${svg}")
  file(CONFIGURE OUTPUT sheet/${name}.svg CONTENT "@svg@" @ONLY)
  list(APPEND sheet_files ${CMAKE_CURRENT_BINARY_DIR}/sheet/${name}.svg)
endforeach()
qt_add_resources(easel_editor sheet PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${sheet_files})
qt_add_resources(easel_editor theme PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/theme.qss ${PROJECT_SOURCE_DIR}/resources/icons/easel.svg)

# Dear ImGui needs the bytes of its font.
find_path(EASEL_FONT_DIR Inter-Medium.otf PATH_SUFFIXES share/fonts/opentype/inter REQUIRED)
qt_add_resources(easel_editor font PREFIX / BASE ${EASEL_FONT_DIR} FILES ${EASEL_FONT_DIR}/Inter-Medium.otf)

find_program(EASEL_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalog IN LISTS catalogs)
  cmake_path(GET catalog STEM name)
  add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalog}
                     COMMAND ${EASEL_LRELEASE} -silent -nounfinished ${catalog} -qm ${name}.qm)
  list(APPEND compiled_catalogs ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
qt_add_resources(easel_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogs})
