# mudlark_layer(FOLDER [EXCEPT subfolder] [USES target...] [PACKAGES pkg-config-name...]) builds
# src/FOLDER, as a target whose name has _ for /.
# A layer can include "other/header.h" only where it uses that layer, directly or not.
function(mudlark_layer folder)
    cmake_parse_arguments(LAYER "" "EXCEPT" "USES;PACKAGES" ${ARGN})
    string(REPLACE "/" "_" name ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.c)
    if(LAYER_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/src/${folder}/${LAYER_EXCEPT}/")
    endif()
    add_library(${name} STATIC ${sources})

    set(headers ${PROJECT_BINARY_DIR}/layers/${name})
    get_filename_component(parent ${headers}/${folder} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${folder} ${headers}/${folder} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${headers})
    target_compile_definitions(${name} PUBLIC _GNU_SOURCE)

    target_link_libraries(${name} PUBLIC ${LAYER_USES})
    foreach(package ${LAYER_PACKAGES})
        pkg_check_modules(${package} REQUIRED QUIET IMPORTED_TARGET ${package})
        target_link_libraries(${name} PUBLIC PkgConfig::${package})
    endforeach()
endfunction()

# mudlark_builtin(TARGET FOLDER...) compiles the files in these folders into the target, but
# for the kits' tests. Those that BUILTIN_MADE lists are taken from the build's folder.
function(mudlark_builtin target)
    list(TRANSFORM ARGN APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
    list(FILTER paths EXCLUDE REGEX "^stock/[^/]+/tests/|/world\\.db|/\\.|~$")
    list(TRANSFORM BUILTIN_MADE PREPEND ${PROJECT_BINARY_DIR}/ OUTPUT_VARIABLE made)
    set(sources ${paths} ${made})
    list(APPEND paths ${BUILTIN_MADE})
    list(SORT paths)
    set(list ${PROJECT_BINARY_DIR}/builtin_files.txt)
    set(output ${PROJECT_BINARY_DIR}/builtin_files.c)
    file(CONFIGURE OUTPUT ${list} CONTENT "${paths}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list} -DOUTPUT=${output}
                -DMADE=${PROJECT_BINARY_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/Builtin.cmake
        DEPENDS ${sources} ${list} cmake/Builtin.cmake)
    target_sources(${target} PRIVATE ${output})
endfunction()

# mudlark_bytecode(TARGET) compiles the kits' Lua, and puts the result in the target.
function(mudlark_bytecode target)
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} stock/*.lua)
    list(FILTER paths EXCLUDE REGEX "^stock/[^/]+/tests/|/\\.")
    add_executable(precompile cmake/precompile.c)
    target_link_libraries(precompile PRIVATE PkgConfig::lua5.4)
    set(output ${PROJECT_BINARY_DIR}/stock_bytecode.c)
    add_custom_command(
        OUTPUT ${output}
        COMMAND precompile ${output} ${paths}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        DEPENDS precompile ${paths})
    target_sources(${target} PRIVATE ${output})
endfunction()
