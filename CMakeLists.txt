cmake_minimum_required(VERSION 3.25)
project(Easel VERSION 0.1.0 DESCRIPTION "A WYSIWYG editor for game UI" LANGUAGES CXX)

option(EASEL_EDITOR "Build the Qt editor" ON)
option(EASEL_TESTS "Build the tests" ON)
option(EASEL_WERROR "Treat warnings as errors" OFF)
set(EASEL_YOGA_DIR "" CACHE PATH "The folder that holds yoga/Yoga.h; enables easel-bench")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(app)
