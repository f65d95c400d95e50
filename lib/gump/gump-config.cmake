# Defines gump::gump (static) and gump::shared.
include(CMakeFindDependencyMacro)
find_dependency(ZLIB)
include(${CMAKE_CURRENT_LIST_DIR}/gump-targets.cmake)
