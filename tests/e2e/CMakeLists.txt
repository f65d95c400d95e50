# Each *.test.js is a test of the real binary. They run in the project's root.
find_program(NODE node REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME e2e_${name} COMMAND ${NODE} tests/e2e/run.js ${script}
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(e2e_${name} PROPERTIES
        ENVIRONMENT MUDLARK=$<TARGET_FILE:mudlark> TIMEOUT 300)
endforeach()
