add_library(party_hall STATIC hall.c)
target_link_libraries(party_hall PUBLIC party PkgConfig::cmocka)
target_include_directories(party_hall PUBLIC ${PROJECT_SOURCE_DIR}/tests)

mudlark_tests(party_hall m)
mudlark_fuzzer(party party_hall)
