cmake_minimum_required(VERSION 3.22)
project(mudlark VERSION 0.2.0 LANGUAGES C)

option(MUDLARK_TESTS "Build the tests" OFF)
option(MUDLARK_FUZZ "Link the fuzz targets with libFuzzer" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions guard stored state, so they stay on in every build.
set(CMAKE_C_FLAGS_RELEASE "-O3 -g -fno-plt -fstack-protector-strong -D_FORTIFY_SOURCE=2")
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla -Wno-missing-field-initializers)

find_package(PkgConfig REQUIRED)
include(GNUInstallDirs)
include(cmake/Layers.cmake)

add_subdirectory(lib/gump)
# After libgump, whose static library must link with any compiler.
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
mudlark_layer(base PACKAGES libutf8proc libxxhash)
mudlark_builtin(base stock web worlds/saltmarsh)
mudlark_layer(world USES base m)
mudlark_layer(content USES world PACKAGES yaml-0.1)
mudlark_layer(store USES world pthread PACKAGES sqlite3)
mudlark_layer(party USES base)
mudlark_layer(import USES base PACKAGES yaml-0.1)
mudlark_layer(net USES base PACKAGES libuv libwebsockets openssl zlib json-c)
mudlark_layer(game USES content)
mudlark_layer(script USES game PACKAGES lua5.4 json-c)
mudlark_layer(dialog USES game PACKAGES json-c)
mudlark_layer(window USES script dialog gump)
mudlark_layer(olc USES window PACKAGES yaml-0.1)
mudlark_layer(map USES world)
mudlark_layer(server USES olc window store net party PACKAGES libsodium libqrencode json-c)

file(GLOB subcommands CONFIGURE_DEPENDS src/cli/*.c)
add_executable(mudlark ${subcommands})
target_link_libraries(mudlark PRIVATE server map import gump)
target_compile_definitions(mudlark PRIVATE MUDLARK_VERSION="${PROJECT_VERSION}")

include(cmake/Install.cmake)
add_subdirectory(bench)

if(MUDLARK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
