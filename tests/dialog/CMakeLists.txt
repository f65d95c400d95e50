mudlark_tests(server)
mudlark_fuzzer(dialog dialog)
