# Enables the project's warnings for `target`.
function(easel_enable_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                                           -Wno-missing-field-initializers $<$<BOOL:${EASEL_WERROR}>:-Werror>)
  # GCC applies this check only to included files, and a unity build includes every source file.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Groups the sources of `target` into translation units, as EASEL_UNITY_SCOPE selects. A whole target compiles two to
# three times faster than its directories, because each template is instantiated and optimized once. File-local names
# must therefore be unique in a target.
function(easel_group_unity_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(EASEL_UNITY_SCOPE STREQUAL directory)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source NORMALIZE)
      cmake_path(GET source PARENT_PATH directory)
      cmake_path(RELATIVE_PATH directory)
      string(MAKE_C_IDENTIFIER ${directory} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# Precompiles cmake/precompiled/NAME.h for `target`, for each NAME in the remaining arguments. It does nothing if the
# target is one translation unit, which parses each header only once.
function(easel_precompile_headers target)
  if(EASEL_UNITY_SCOPE STREQUAL directory)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/cmake/precompiled/\\0.h")
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# Compiles `target` at no more than optimization `level`, for code whose run time is spent in other targets.
function(easel_limit_optimization target level)
  if(level EQUAL 0 OR NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    target_compile_options(${target} PRIVATE -O${level})
  endif()
endfunction()

# Adds a static library of all the sources under `directory`. A target can call only the targets that it links, which
# keeps the dependencies acyclic.
function(easel_add_library target directory)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
  add_library(${target} STATIC ${sources})
  easel_enable_warnings(${target})
  easel_group_unity_sources(${target})
endfunction()

# Makes the text of `file` available to `#include` as one string literal, under its file name with `.inc` appended.
function(easel_embed_text target file)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  set(output_directory ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${output_directory}/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${output_directory})
endfunction()

# The moc of Qt 6.4 cannot parse libstdc++'s <concepts> if that is the first header that it reads.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
