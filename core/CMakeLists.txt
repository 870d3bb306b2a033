easel_add_library(easel_runtime runtime)
target_include_directories(easel_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_features(easel_runtime PUBLIC cxx_std_23)
target_link_libraries(easel_runtime PUBLIC glm::glm PRIVATE TBB::tbb PkgConfig::TextStack PkgConfig::Stb)

easel_add_library(easel_gl gl)
easel_embed_text(easel_gl ${PROJECT_SOURCE_DIR}/resources/shaders/canvas.vert)
easel_embed_text(easel_gl ${PROJECT_SOURCE_DIR}/resources/shaders/canvas.frag)
target_link_libraries(easel_gl PUBLIC easel_runtime PRIVATE PkgConfig::Epoxy PkgConfig::Stb)

easel_add_library(easel_pack pack)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(OUTPUT ${generated}/pack_generated.h DEPENDS pack/pack.fbs
                   COMMAND flatbuffers::flatc --cpp --scoped-enums -o ${generated} ${CMAKE_CURRENT_SOURCE_DIR}/pack/pack.fbs)
target_sources(easel_pack PRIVATE ${generated}/pack_generated.h)
target_include_directories(easel_pack SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
target_link_libraries(easel_pack PUBLIC easel_runtime PRIVATE PkgConfig::Stb ZLIB::ZLIB)

easel_add_library(easel_base base)
target_link_libraries(easel_base PUBLIC easel_runtime)

easel_add_library(easel_document document)
target_link_libraries(easel_document PUBLIC easel_base tsl::robin_map PRIVATE nlohmann_json::nlohmann_json PkgConfig::Stb PkgConfig::Tiff)

easel_add_library(easel_formats formats)
target_link_libraries(easel_formats PUBLIC easel_document easel_pack PRIVATE nlohmann_json::nlohmann_json PkgConfig::Yaml)
target_link_libraries(easel_formats PRIVATE TBB::tbb PkgConfig::Spng PkgConfig::Stb PkgConfig::TextStack PkgConfig::FontSubset)
target_link_libraries(easel_formats PRIVATE easel_gl csharp_grammar PkgConfig::TreeSitter)
foreach(file export/page.css export/page.js export/slider.gd shaders/custom_prelude.glsl unity/block_templates.yaml
             unity/default_ui.shader unity/script_mappings.json unity/shader_stand_ins.hlsl)
  easel_embed_text(easel_formats ${PROJECT_SOURCE_DIR}/resources/${file})
endforeach()

easel_add_library(easel_analysis analysis)
easel_embed_text(easel_analysis ${PROJECT_SOURCE_DIR}/resources/diff.css)
target_link_libraries(easel_analysis PUBLIC easel_document PRIVATE nlohmann_json::nlohmann_json PkgConfig::TextStack)

easel_add_library(easel_project project)
target_link_libraries(easel_project PUBLIC easel_analysis easel_formats PRIVATE nlohmann_json::nlohmann_json TBB::tbb)

foreach(target easel_runtime easel_document easel_formats easel_analysis)
  easel_precompile_headers(${target} standard)
endforeach()
