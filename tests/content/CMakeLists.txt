mudlark_tests(content)
mudlark_fuzzer(world content)
