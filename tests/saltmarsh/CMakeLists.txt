set(saltmarsh ${PROJECT_SOURCE_DIR}/worlds/saltmarsh)
add_test(NAME saltmarsh_check COMMAND mudlark check ${saltmarsh})
set_tests_properties(saltmarsh_check PROPERTIES FAIL_REGULAR_EXPRESSION "warning")
add_test(NAME saltmarsh_stories COMMAND mudlark test ${saltmarsh} --seeds 3)
