mudlark_tests(import content)
mudlark_fuzzer(circle import content)
mudlark_fuzzer(lib import content)
