mudlark_tests(world)
