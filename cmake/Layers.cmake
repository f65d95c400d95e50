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

# mudlark_builtin(TARGET FOLDER...) compiles the files in these folders into the target.
function(mudlark_builtin target)
    list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
    list(FILTER paths EXCLUDE REGEX "/world\\.db|/\\.|~$")
    set(list ${PROJECT_BINARY_DIR}/builtin_files.txt)
    set(output ${PROJECT_BINARY_DIR}/builtin_files.c)
    file(CONFIGURE OUTPUT ${list} CONTENT "${paths}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list} -DOUTPUT=${output}
                -P ${PROJECT_SOURCE_DIR}/cmake/Builtin.cmake
        DEPENDS ${paths} ${list} cmake/Builtin.cmake)
    target_sources(${target} PRIVATE ${output})
endfunction()
