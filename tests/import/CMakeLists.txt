mudlark_tests(import content)
mudlark_fuzzer(circle import content)
