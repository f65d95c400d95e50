# This folder is a world that uses every kit. Its own stories are about several kits at once.
add_test(NAME rules_check COMMAND mudlark check ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME rules_stories COMMAND mudlark test ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME choosing_stories COMMAND mudlark test ${PROJECT_SOURCE_DIR}/tests/choosing)
mudlark_tests(story)

# A kit's stories are played in its tests/world or, if it has none, in this one.
file(GLOB kits CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/stock ${PROJECT_SOURCE_DIR}/stock/*)
foreach(kit ${kits})
    set(tests ${PROJECT_SOURCE_DIR}/stock/${kit}/tests)
    file(GLOB stories CONFIGURE_DEPENDS ${tests}/*.story)
    file(GLOB world CONFIGURE_DEPENDS ${tests}/world)
    if(NOT world)
        set(world ${CMAKE_CURRENT_SOURCE_DIR})
    endif()
    if(stories)
        add_test(NAME kit_${kit} COMMAND mudlark test ${world} ${stories})
    endif()
endforeach()
