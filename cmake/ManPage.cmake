# Generates the man page from the programs' --help output.
# Usage: cmake -D programs=DIR -D version=V -D page=OUT -P ManPage.cmake
cmake_minimum_required(VERSION 4.4)

function(read_help result)
  execute_process(COMMAND ${ARGN} --help WORKING_DIRECTORY ${programs} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Converts each help entry in `text` (a name, then a description on the same or the next line) to a roff paragraph.
function(format_paragraphs result text)
  string(REGEX REPLACE "\n   +" "  " text "${text}")
  string(REGEX REPLACE "\n  (-h|--help)[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n+(Positionals|Options|Arguments):" "" text "${text}")
  string(REGEX REPLACE ":(FLOAT|INT) in " " " text "${text}")
  string(REGEX REPLACE "\n  (([^ \n]| [^ \n])+)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
  string(REGEX REPLACE "\n\n+" "\n" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview ./easel)
string(REGEX REPLACE ".*Subcommands:" "" overview "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
list(TRANSFORM names STRIP)
foreach(name IN LISTS names)
  read_help(text ./easel ${name})
  string(REGEX REPLACE "^([^\n]*)\nUsage: ([^\n]*)" ".SS \\2\n\\1." text "${text}")
  format_paragraphs(text "${text}")
  string(APPEND commands "${text}")
endforeach()
string(STRIP "${commands}" commands)

read_help(text ./easel-editor)
string(REGEX REPLACE "^Usage: \\./([^\n]*)" ".SS \\1" text "${text}")
format_paragraphs(editor "${text}")
string(STRIP "${editor}" editor)

configure_file(${CMAKE_CURRENT_LIST_DIR}/../packaging/easel.1.in ${page} @ONLY)
# The raw format stores no file names, and rejects any name encoding other than OEM.
file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip ENCODING OEM)
