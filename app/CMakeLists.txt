add_executable(slipway
    cli/admit.cpp
    cli/admitjson.cpp
    cli/admittext.cpp
    cli/cat.cpp
    cli/catalogue.cpp
    cli/changeoutput.cpp
    cli/choices.cpp
    cli/clusters.cpp
    cli/command.cpp
    cli/commandtable.cpp
    cli/convert.cpp
    cli/diff.cpp
    cli/drift.cpp
    cli/exhaustion.cpp
    cli/explain.cpp
    cli/explainrules.cpp
    cli/export.cpp
    cli/gates.cpp
    cli/gatetables.cpp
    cli/impactoutput.cpp
    cli/kubelets.cpp
    cli/lesson.cpp
    cli/main.cpp
    cli/manpage.cpp
    cli/releasefile.cpp
    cli/render.cpp
    cli/rendered.cpp
    cli/report.cpp
    cli/sarif.cpp
    cli/shellcompletion.cpp
    cli/terminal.cpp
    cli/upgrade.cpp
    cli/validate.cpp
    cli/workspaceoutput.cpp
)
slipway_unite_by_folder(slipway)
target_link_libraries(slipway PRIVATE slipway_allocator slipway_core)
target_precompile_headers(slipway PRIVATE <QCommandLineParser> <QHash> <QMap> <QSet> <algorithm> <expected> <functional>)
install(TARGETS slipway COMPONENT cli)

if(SLIPWAY_STUDIO)
    add_executable(slipway-studio studio/main.cpp studio/platform.cpp)
    target_link_libraries(slipway-studio PRIVATE slipway_allocator slipway_ui)
    target_compile_definitions(slipway-studio PRIVATE SLIPWAY_APP_ID="${SLIPWAY_APP_ID}")
    install(TARGETS slipway-studio COMPONENT studio)
endif()
