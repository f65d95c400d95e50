mudlark_tests(world)
mudlark_fuzzer(pack world)
