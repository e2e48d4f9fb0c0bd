include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)
set(CPACK_GENERATOR RPM)
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_RPM_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_RPM_PACKAGE_LICENSE "Apache-2.0, and for the bundled libraries see /opt/slipway/licences")
set(CPACK_RPM_COMPRESSION_TYPE gzip)
# The tree brings its own libraries. It must neither ask for the system's nor offer its own to other packages.
set(CPACK_RPM_PACKAGE_AUTOREQPROV no)
set(CPACK_RPM_PACKAGE_REQUIRES /bin/sh)
# The bundled libraries stay as Debian built them.
set(CPACK_RPM_SPEC_INSTALL_POST /bin/true)
set(CPACK_RPM_SPEC_MORE_DEFINE "%define _build_id_links none")
# These folders belong to the system.
set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
    /opt
    /usr/share/applications
    /usr/share/bash-completion
    /usr/share/bash-completion/completions
    /usr/share/icons
    /usr/share/icons/hicolor
    /usr/share/icons/hicolor/scalable
    /usr/share/icons/hicolor/scalable/apps
    /usr/share/man
    /usr/share/man/man1
    /usr/share/metainfo
    /usr/share/zsh
    /usr/share/zsh/site-functions
)
