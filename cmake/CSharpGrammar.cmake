# Builds tree-sitter's C# grammar (MIT), which Debian does not package. 0.23.1 is the last release that Debian 12's
# libtree-sitter can load. It is downloaded from npm into the build directory.
set(grammar_version 0.23.1)
set(grammar_checksum 19c59068a19ff74b688c0985a19382503fc16b27f2b44b392aed908106700805)
set(grammar_directory ${PROJECT_BINARY_DIR}/tree-sitter-c-sharp-${grammar_version})

if(NOT EXISTS ${grammar_directory}/package/src/scanner.c)
  find_program(EASEL_NPM npm REQUIRED)
  file(MAKE_DIRECTORY ${grammar_directory})
  execute_process(COMMAND ${EASEL_NPM} pack --loglevel=error --ignore-scripts tree-sitter-c-sharp@${grammar_version}
                  WORKING_DIRECTORY ${grammar_directory} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  set(archive ${grammar_directory}/tree-sitter-c-sharp-${grammar_version}.tgz)
  file(SHA256 ${archive} actual_checksum)
  if(NOT actual_checksum STREQUAL grammar_checksum)
    message(FATAL_ERROR "${archive} has the SHA-256 ${actual_checksum}, not ${grammar_checksum}.")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${grammar_directory} PATTERNS package/src package/LICENSE)
endif()

enable_language(C)
add_library(csharp_grammar STATIC ${grammar_directory}/package/src/parser.c ${grammar_directory}/package/src/scanner.c)
target_include_directories(csharp_grammar PRIVATE ${grammar_directory}/package/src)
# It is nearly all tables, which optimization does not improve.
target_compile_options(csharp_grammar PRIVATE -O0 -g0)
set_target_properties(csharp_grammar PROPERTIES EXPORT_COMPILE_COMMANDS OFF POSITION_INDEPENDENT_CODE ON)
