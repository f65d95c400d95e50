# What `cmake --install` puts in place, and the Debian packages of the same. libgump adds its own.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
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
set(CPACK_PROJECT_CONFIG_FILE ${packaging}/debian/control.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian/documents.cmake)
set(CPACK_MUDLARK_SOURCE ${PROJECT_SOURCE_DIR})
include(CPack)
