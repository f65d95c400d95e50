# Installs this build and tries it. scripts/check-packages does the same for the release's forms.
find_program(NODE node REQUIRED)
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME packaging_install
         COMMAND sh -c "rm -rf \"$0\" && env -u DESTDIR \"$@\" --prefix \"$0\"" ${prefix}
                 ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR})
add_test(NAME packaging_installed
         COMMAND ${NODE} tests/e2e/run.js tests/packaging/world.test.js tests/packaging/files.test.js
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(packaging_install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(packaging_installed PROPERTIES
    FIXTURES_REQUIRED installed ENVIRONMENT MUDLARK=${prefix}/bin/mudlark TIMEOUT 120)
