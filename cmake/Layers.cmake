# mudlark_layer(NAME [USES target...] [PACKAGES pkg-config-name...]) builds src/NAME.
# A layer can include "other/header.h" only where it uses that layer, directly or not.
function(mudlark_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;PACKAGES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
    add_library(${name} STATIC ${sources})

    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${headers})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${headers})
    target_compile_definitions(${name} PUBLIC _GNU_SOURCE)

    target_link_libraries(${name} PUBLIC ${LAYER_USES})
    foreach(package ${LAYER_PACKAGES})
        pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET ${package})
        target_link_libraries(${name} PUBLIC PkgConfig::${package})
    endforeach()
endfunction()
