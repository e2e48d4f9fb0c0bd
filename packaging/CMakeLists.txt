# What is installed beside the programs. The component `cli` needs no GUI library.
set(bash_completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
set(zsh_completions ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
set(made ${CMAKE_CURRENT_BINARY_DIR})

add_custom_command(OUTPUT slipway.1 slipway.bash _slipway
    COMMAND slipway --man-page > slipway.1
    COMMAND slipway completion bash > slipway.bash
    COMMAND slipway completion zsh > _slipway
    DEPENDS slipway
    COMMENT "Making the man page and the completion scripts"
)
add_custom_target(slipway-reference ALL DEPENDS slipway.1 slipway.bash _slipway)

install(FILES ${made}/slipway.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT cli)
install(FILES ${made}/slipway.bash DESTINATION ${bash_completions} RENAME slipway COMPONENT cli)
install(FILES ${made}/_slipway DESTINATION ${zsh_completions} COMPONENT cli)
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/slipway COMPONENT cli)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/slipway COMPONENT cli)

if(NOT SLIPWAY_STUDIO)
    return()
endif()
install(FILES studio/slipway-studio.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT studio)
install(FILES studio/slipway-studio.bash DESTINATION ${bash_completions} RENAME slipway-studio COMPONENT studio)
install(FILES studio/_slipway-studio DESTINATION ${zsh_completions} COMPONENT studio)
install(FILES studio/${SLIPWAY_APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT studio)
install(FILES studio/${SLIPWAY_APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo COMPONENT studio)
install(FILES ../resources/icons/slipway.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME ${SLIPWAY_APP_ID}.svg COMPONENT studio
)
