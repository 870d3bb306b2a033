# The benchmark is always compiled, so that it is linted and stays buildable. It is linked only if Yoga is available.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(easel_bench_objects OBJECT ${sources})
easel_strict(easel_bench_objects)
easel_group_unity_sources(easel_bench_objects)
find_package(Qt6 6.4 REQUIRED COMPONENTS Quick)
easel_embed_text(easel_bench_objects ${CMAKE_CURRENT_SOURCE_DIR}/list.qml)
easel_embed_text(easel_bench_objects ${CMAKE_CURRENT_SOURCE_DIR}/shop.qml)
target_link_libraries(easel_bench_objects PUBLIC easel_formats Qt6::Quick fmt::fmt PkgConfig::Yaml)

if(EASEL_YOGA_DIR)
  file(GLOB_RECURSE yoga_sources ${EASEL_YOGA_DIR}/yoga/*.cpp)
  add_library(yoga STATIC EXCLUDE_FROM_ALL ${yoga_sources})
  target_include_directories(yoga PRIVATE ${EASEL_YOGA_DIR})
  # Yoga's own build does not use a unity build.
  set_target_properties(yoga PROPERTIES UNITY_BUILD OFF)
  add_executable(easel-bench EXCLUDE_FROM_ALL)
  target_link_libraries(easel-bench PRIVATE easel_bench_objects yoga)
endif()
