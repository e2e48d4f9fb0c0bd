add_library(slipway_ui STATIC
    session/analysis.cpp
    session/document.cpp
    session/example.cpp
    session/recovery.cpp
    session/session.cpp
    shell/filecommands.cpp
    shell/mainwindow.cpp
    shell/menus.cpp
    shell/newworkspacedialog.cpp
    shell/pickers.cpp
    shell/recentworkspaces.cpp
    shell/recoverybanner.cpp
    shell/saving.cpp
    shell/statusline.cpp
    shell/targetbar.cpp
    shell/treecommands.cpp
    shell/viewrail.cpp
    shell/welcomepage.cpp
    shell/workbench.cpp
    views/editor/editorpage.cpp
    views/editor/editortabs.cpp
    views/editor/embeddedfiledialog.cpp
    views/editor/versionsdialog.cpp
    views/export/exportdialog.cpp
    views/files/filerows.cpp
    views/files/filesview.cpp
    views/gates/draftrows.cpp
    views/gates/draftspage.cpp
    views/gates/gateedits.cpp
    views/gates/gaterows.cpp
    views/gates/gatesview.cpp
    views/gates/historypane.cpp
    views/kubelets/fleetchart.cpp
    views/kubelets/fleetpainting.cpp
    views/kubelets/kubeletrows.cpp
    views/kubelets/kubeletsview.cpp
    views/kubelets/sketchdialog.cpp
    views/machines/adddialog.cpp
    views/machines/comparisons.cpp
    views/machines/machinerows.cpp
    views/machines/machinesview.cpp
    views/problems/fixes.cpp
    views/problems/problemrows.cpp
    views/problems/problemsview.cpp
    views/view.cpp
    widgets/codeeditor.cpp
    widgets/codeview.cpp
    widgets/completionpopup.cpp
    widgets/diffpane.cpp
    widgets/emptystate.cpp
    widgets/findbar.cpp
    widgets/foldedruns.cpp
    widgets/folding.cpp
    widgets/highlighter.cpp
    widgets/latestjob.cpp
    widgets/outlinemodel.cpp
    widgets/outlineview.cpp
    widgets/panecontents.cpp
    widgets/parts.cpp
    widgets/picker.cpp
    widgets/prompts.cpp
    widgets/sidebyside.cpp
    widgets/splitter.cpp
    widgets/textbuffer.cpp
    widgets/theme.cpp
)
set_target_properties(slipway_ui PROPERTIES AUTOMOC ON)
target_include_directories(slipway_ui PUBLIC .)
target_link_libraries(slipway_ui
    PUBLIC slipway_core Qt6::Concurrent Qt6::Widgets
    PRIVATE KF6::SyntaxHighlighting Qt6::Svg slipway_studio_files
)
target_precompile_headers(slipway_ui PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFuture> <QLabel> <QLineEdit> <QMenu> <QPainter>
    <QPlainTextEdit> <QPushButton> <QTimer> <QToolButton> <QTreeView> <QtConcurrentRun> <expected>
)
