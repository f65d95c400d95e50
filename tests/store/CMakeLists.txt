add_library(store_fixture STATIC fixture.c)
target_link_libraries(store_fixture PUBLIC store PkgConfig::cmocka)
target_include_directories(store_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests)
mudlark_tests(store_fixture)
