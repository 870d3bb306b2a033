easel_add_library(easel_test_support support)
easel_precompile_headers(easel_test_support standard test)
easel_limit_optimization(easel_test_support 1)
target_include_directories(easel_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(easel_test_support PUBLIC EASEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                    EASEL_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/easel")
target_link_libraries(easel_test_support PUBLIC easel_project easel_gl Qt6::Gui Qt6::Test)

add_library(easel_test_main OBJECT main.cpp)
easel_enable_warnings(easel_test_main)
easel_group_unity_sources(easel_test_main)
easel_limit_optimization(easel_test_main 0)
target_link_libraries(easel_test_main PRIVATE Qt6::Test)

# Adds a test that runs COMMAND on an X server of its own. Each test starts its search for a free display at a different
# number, because two servers that start together would otherwise choose the same one.
function(easel_add_display_test name screen)
  get_directory_property(tests TESTS)
  list(LENGTH tests test_count)
  math(EXPR display "100 + 5 * ${test_count}")
  add_test(NAME ${name} COMMAND xvfb-run -n ${display} -a "--server-args=-screen 0 ${screen}x24" ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb)
endfunction()

# Links the `*_test.cpp` files of `directory` into the program DIRECTORY_tests, and adds a CTest entry for each file.
function(easel_add_tests directory support_library)
  set(program ${directory}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${directory}/*_test.cpp)
  add_executable(${program} ${sources})
  easel_enable_warnings(${program})
  easel_group_unity_sources(${program})
  easel_limit_optimization(${program} 0)
  add_dependencies(${program} easel)
  set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${program} PRIVATE easel_test_main ${support_library})
  # The linker keeps the first instantiation of each template. Link options precede the unoptimized test objects, so the
  # libraries keep their own optimized instantiations.
  set(libraries easel_runtime easel_document easel_formats easel_analysis easel_test_support)
  list(TRANSFORM libraries REPLACE ".+" "$<TARGET_FILE:\\0>")
  target_link_options(${program} PRIVATE -Wl,--whole-archive ${libraries} -Wl,--no-whole-archive)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(directory STREQUAL editor)
      easel_add_display_test(${directory}/${name} 1600x1000 $<TARGET_FILE:${program}> ${name})
    else()
      add_test(NAME ${directory}/${name} COMMAND ${program} ${name})
    endif()
    # CTest reports a skip if a test skipped any function and failed none.
    set_tests_properties(${directory}/${name} PROPERTIES TIMEOUT 600
                         SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped")
  endforeach()
endfunction()

foreach(directory runtime analysis document formats gl app)
  easel_add_tests(${directory} easel_test_support)
endforeach()
target_link_libraries(formats_tests PRIVATE PkgConfig::TextStack)
# The longest tests start first, so that the others run in parallel with them.
set_tests_properties(formats/corpus_test formats/corpus_large_files_test formats/corpus_structure_test document/fresh_load_test
                     PROPERTIES COST 1000 TIMEOUT 1200)

if(EASEL_EDITOR)
  easel_add_library(easel_editor_driver editor/support)
  easel_limit_optimization(easel_editor_driver 0)
  target_link_libraries(easel_editor_driver PUBLIC easel_editor easel_test_support)
  easel_add_tests(editor easel_editor_driver)
  easel_add_display_test(embedding/example_test 1280x1024 ${CMAKE_CURRENT_SOURCE_DIR}/embedding/example_test
                         ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/examples/shop)
  easel_add_display_test(package/package_test 1280x1024 ${CMAKE_CURRENT_SOURCE_DIR}/package/package_test
                         ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
  easel_add_display_test(editor/restart_test 1920x1080 ${CMAKE_CURRENT_SOURCE_DIR}/editor/restart_test
                         $<TARGET_FILE:easel-editor>)
  add_test(NAME generated/catalogs COMMAND ${PROJECT_SOURCE_DIR}/scripts/translate --check --build ${PROJECT_BINARY_DIR})
  add_test(NAME generated/component_reference COMMAND ${PROJECT_SOURCE_DIR}/scripts/reference --check ${PROJECT_BINARY_DIR})
endif()

if(EASEL_BENCHMARKS)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
  if(EASEL_EDITOR)
    add_subdirectory(bench/editor)
  endif()
endif()
