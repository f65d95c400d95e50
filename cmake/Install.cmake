# What `cmake --install` puts in place, and the Debian package of the same. libgump adds its own.
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

add_custom_command(
    OUTPUT mudlark.1.gz
    COMMAND ${packaging}/make-manual $<TARGET_FILE:mudlark> mudlark.1.gz
    DEPENDS mudlark ${packaging}/make-manual ${packaging}/mudlark.1.in)
add_custom_target(manual ALL DEPENDS mudlark.1.gz)

install(TARGETS mudlark)
install(FILES ${PROJECT_BINARY_DIR}/mudlark.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/mudlark.bash RENAME mudlark
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# systemd looks in lib/, whatever the system's folder for libraries is.
install(FILES ${packaging}/mudlark.service DESTINATION lib/systemd/system)
install(FILES ${packaging}/mudlark.sysusers RENAME mudlark.conf DESTINATION lib/sysusers.d)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES ${packaging}/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)
install(FILES LICENSE RENAME copyright TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Mudlark authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "server for shared online worlds (MUDs)")
set(CPACK_PACKAGE_DESCRIPTION
    "Builders write a world in YAML, JSON dialogs and Lua, and players join it by
telnet or browser. The package also has libgump, a library for Ultima Online
gumps.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "systemd-standalone-sysusers | systemd")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm triggers)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${packaging}/debian/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
