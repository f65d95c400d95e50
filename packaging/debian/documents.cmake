# Gives each package the copyright file and changelog that Debian asks for, once CPack has its files.
execute_process(COMMAND date -R OUTPUT_VARIABLE date)
foreach(part server library development)
    string(TOUPPER ${part} key)
    set(folder ${CPACK_TEMPORARY_DIRECTORY}/${part}/usr/share/doc/${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    file(MAKE_DIRECTORY ${folder})
    file(COPY_FILE ${CPACK_MUDLARK_SOURCE}/LICENSE ${folder}/copyright)
    file(WRITE ${folder}/changelog
         "mudlark (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
         "  * See CHANGELOG.md, in the package mudlark.\n\n"
         " -- ${CPACK_PACKAGE_CONTACT}  ${date}")
    execute_process(COMMAND gzip -9nf ${folder}/changelog COMMAND_ERROR_IS_FATAL ANY)
endforeach()
