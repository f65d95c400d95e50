# Builds within Mudlark, or alone: cmake -S lib/gump -B build/gump
cmake_minimum_required(VERSION 3.22)
project(gump VERSION 0.1.0 LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

find_package(ZLIB REQUIRED)
include(GNUInstallDirs)
file(GLOB sources CONFIGURE_DEPENDS src/*.c)

add_library(gump_objects OBJECT ${sources})
target_include_directories(gump_objects PRIVATE include)
target_link_libraries(gump_objects PRIVATE ZLIB::ZLIB)
set_target_properties(gump_objects PROPERTIES
    C_STANDARD 17 C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)

function(gump_library target type)
    add_library(${target} ${type} $<TARGET_OBJECTS:gump_objects>)
    add_library(gump::${target} ALIAS ${target})
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${target} PRIVATE ZLIB::ZLIB)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME gump)
endfunction()

gump_library(gump STATIC)
gump_library(shared SHARED)
set_target_properties(shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
    ARCHIVE_OUTPUT_NAME gump-shared WINDOWS_EXPORT_ALL_SYMBOLS ON)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(gump-config-version.cmake COMPATIBILITY SameMinorVersion)
# gump.pc finds its prefix from where it lies, so that `cmake --install --prefix` works.
file(RELATIVE_PATH pc_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(gump.pc.in gump.pc @ONLY)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/gump)
install(TARGETS gump shared EXPORT gump-targets
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        ARCHIVE COMPONENT development)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(EXPORT gump-targets NAMESPACE gump:: DESTINATION ${package})
install(FILES gump-config.cmake ${PROJECT_BINARY_DIR}/gump-config-version.cmake
        DESTINATION ${package})
install(FILES include/gump.h TYPE INCLUDE)
install(FILES ${PROJECT_BINARY_DIR}/gump.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
