# How CPack makes the three Debian packages. scripts/deb says who maintains them.
set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SOURCE mudlark)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
unset(CPACK_PACKAGE_DESCRIPTION_SUMMARY)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME mudlark)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "libcurl4, systemd-standalone-sysusers | systemd")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "server for shared online worlds (MUDs)
Builders write a world in YAML, JSON dialogs and Lua, and players join it by
telnet or browser. Every change is saved before any player is told of it.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libgump0)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/shlibs ${CMAKE_CURRENT_LIST_DIR}/triggers)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "library for Ultima Online gumps
It reads and writes gump layouts and packets, and works out the update that
turns one gump into another.")

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libgump-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libgump0 (= ${CPACK_PACKAGE_VERSION}), zlib1g-dev")
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION "library for Ultima Online gumps (development files)
The header, the static library, and the files by which pkg-config and CMake
find libgump.")

# Version 0.1.0 had libgump in the server's package.
foreach(part LIBRARY DEVELOPMENT)
    set(CPACK_DEBIAN_${part}_PACKAGE_REPLACES "mudlark (<< 0.2.0)")
    set(CPACK_DEBIAN_${part}_PACKAGE_BREAKS "mudlark (<< 0.2.0)")
endforeach()
