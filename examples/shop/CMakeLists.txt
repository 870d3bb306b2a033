# Builds as part of Easel, or by itself against an installed Easel.
cmake_minimum_required(VERSION 4.4)
project(EaselShop LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(Easel 0.1 REQUIRED)
endif()
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(easel-shop main.cpp shop.cpp)
target_link_libraries(easel-shop PRIVATE Easel::runtime Easel::pack Easel::gl glfw OpenGL::GL)
if(NOT PROJECT_IS_TOP_LEVEL)
  easel_enable_warnings(easel-shop)
endif()
