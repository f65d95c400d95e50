mudlark_tests(server)
mudlark_fuzzer(commands server)
mudlark_fuzzer(story server)
