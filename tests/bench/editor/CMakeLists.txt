add_executable(easel-editor-bench gestures.cpp)
set_target_properties(easel-editor-bench PROPERTIES AUTOMOC ON)
target_link_libraries(easel-editor-bench PRIVATE easel_editor_driver)

# The editor's `main` and a minimal Qt window. Each exits after its first frame.
add_executable(editor-first-frame ${PROJECT_SOURCE_DIR}/app/editor/main.cpp first_frame.cpp)
target_compile_definitions(editor-first-frame PRIVATE EASEL_VERSION="${PROJECT_VERSION}")
target_link_libraries(editor-first-frame PRIVATE easel_editor)
add_executable(bare-first-frame bare_window.cpp first_frame.cpp)
target_link_libraries(bare-first-frame PRIVATE Qt6::OpenGLWidgets)

foreach(target easel-editor-bench editor-first-frame bare-first-frame)
  easel_enable_warnings(${target})
  easel_limit_optimization(${target} 0)
endforeach()
