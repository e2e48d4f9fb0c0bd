find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
# Qt would put the checkout's path on every command line, for QFINDTESTDATA, and so defeat ccache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(slipway_testing STATIC
    support/changes.cpp
    support/fleet.cpp
    support/locations.cpp
    support/pods.cpp
    support/registry.cpp
    support/sandbox.cpp
    support/system.cpp
)
set_source_files_properties(support/locations.cpp PROPERTIES COMPILE_DEFINITIONS
    "SLIPWAY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SLIPWAY_BINARY_DIR=\"${PROJECT_BINARY_DIR}\""
)
slipway_unite_by_folder(slipway_testing)
target_include_directories(slipway_testing PUBLIC .)
target_link_libraries(slipway_testing PUBLIC slipway_core Qt6::Test)
target_compile_options(slipway_testing PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>)

# One program for each folder keeps linking short. Each file NAMEtest.cpp holds one class, and is one test to ctest.
function(slipway_add_tests folder)
    set(target slipway-${folder}-tests)
    add_executable(${target} ${ARGN})
    slipway_unite_by_folder(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target} PRIVATE slipway_testing)
    target_precompile_headers(${target} PRIVATE <QTemporaryDir> <QTest> <expected>)
    # Optimising test code takes longer than running it.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
    foreach(source IN LISTS ARGN)
        if(source MATCHES "([a-z]+)test\\.cpp$")
            add_test(NAME ${folder}/${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1}test)
            set_tests_properties(${folder}/${CMAKE_MATCH_1} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
        endif()
    endforeach()
endfunction()

slipway_add_tests(core
    core/acmtest.cpp
    core/admissiontest.cpp
    core/anytext.cpp
    core/anyworkspace.cpp
    core/assisttest.cpp
    core/authoringtest.cpp
    core/butanetest.cpp
    core/cataloguetest.cpp
    core/celtest.cpp
    core/clusterwidetest.cpp
    core/crossmistakestest.cpp
    core/editstest.cpp
    core/exporttest.cpp
    core/findingstest.cpp
    core/gatestest.cpp
    core/helmtest.cpp
    core/hostedexporttest.cpp
    core/ignitiontest.cpp
    core/impacttest.cpp
    core/incrementaltest.cpp
    core/installexporttest.cpp
    core/installtest.cpp
    core/kubecheckstest.cpp
    core/kubeletstest.cpp
    core/kubetest.cpp
    core/kustomizereusetest.cpp
    core/kustomizetest.cpp
    core/layerstest.cpp
    core/lessontest.cpp
    core/mistakestest.cpp
    core/paralleltest.cpp
    core/policytest.cpp
    core/properties.cpp
    core/readertest.cpp
    core/renderingtest.cpp
    core/rulestest.cpp
    core/safewritingtest.cpp
    core/schematest.cpp
    core/textdifftest.cpp
    core/tuningtest.cpp
    core/upgradetest.cpp
    core/verdictstest.cpp
    core/workspacetest.cpp
)
target_sources(slipway-core-tests PRIVATE support/main.cpp)
target_link_libraries(slipway-core-tests PRIVATE rapidcheck)
# Clang blames the includer for a deprecated type in RapidCheck's templates.
target_compile_options(slipway-core-tests PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

add_library(slipway_fuzzing STATIC
    fuzz/documents.cpp
    fuzz/engines.cpp
    fuzz/installer.cpp
    fuzz/kustomizations.cpp
    fuzz/languages.cpp
    fuzz/libfuzzer.cpp
    fuzz/machines.cpp
    fuzz/mutation.cpp
    fuzz/parts.cpp
    fuzz/targets.cpp
    fuzz/tuning.cpp
)
target_include_directories(slipway_fuzzing PUBLIC .)
target_link_libraries(slipway_fuzzing PUBLIC slipway_core)
slipway_unite_by_folder(slipway_fuzzing)
# It calls into libFuzzer, so it must be an object that other programs can leave out.
set_source_files_properties(fuzz/libfuzzer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(SLIPWAY_SANITIZERS MATCHES fuzzer)
    add_executable(slipway-fuzz fuzz/libfuzzer.cpp)
    target_link_libraries(slipway-fuzz PRIVATE slipway_fuzzing -fsanitize=fuzzer)
endif()

slipway_add_tests(fuzz fuzz/inputstest.cpp)
target_sources(slipway-fuzz-tests PRIVATE support/main.cpp)
target_link_libraries(slipway-fuzz-tests PRIVATE slipway_fuzzing)

slipway_add_tests(cli
    cli/admittest.cpp
    cli/againsttest.cpp
    cli/changereviewtest.cpp
    cli/changestest.cpp
    cli/clusterstest.cpp
    cli/commandstest.cpp
    cli/confinementtest.cpp
    cli/formstest.cpp
    cli/gatesandkubeletstest.cpp
    cli/leakstest.cpp
    cli/limitstest.cpp
    cli/manualtest.cpp
    cli/program.cpp
    cli/referencetest.cpp
    cli/storedfilestest.cpp
    cli/validatetest.cpp
)
target_sources(slipway-cli-tests PRIVATE support/main.cpp)
add_dependencies(slipway-cli-tests slipway)

# The runner of tests/cases shares no code with the program that it judges, so it does not link slipway_testing.
add_executable(slipway-cases-tests
    cases/runner/case.cpp
    cases/runner/coveragetest.cpp
    cases/runner/formattest.cpp
    cases/runner/pattern.cpp
    cases/runner/run.cpp
    cases/runner/suitetest.cpp
    cases/runner/text.cpp
    cases/runner/yaml.cpp
    support/locations.cpp
    support/main.cpp
    support/registry.cpp
)
slipway_unite_by_folder(slipway-cases-tests)
set_target_properties(slipway-cases-tests PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(slipway-cases-tests PRIVATE .)
target_link_libraries(slipway-cases-tests PRIVATE slipway_options Qt6::Test yaml-cpp::yaml-cpp)
target_compile_options(slipway-cases-tests PRIVATE
    $<$<CXX_COMPILER_ID:GNU,Clang>:-O0 -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>
)
add_dependencies(slipway-cases-tests slipway)
add_test(NAME cases/runner-coverage COMMAND slipway-cases-tests coveragetest)
add_test(NAME cases/runner-format COMMAND slipway-cases-tests formattest)

# Each folder of cases is one test to ctest. A glob finds them, so that a new one cannot be forgotten.
file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cases CONFIGURE_DEPENDS cases/*)
list(REMOVE_ITEM suites README.md fixtures runner)
foreach(suite IN LISTS suites)
    add_test(NAME cases/${suite} COMMAND slipway-cases-tests suitetest -silent)
    set_tests_properties(cases/${suite} PROPERTIES ENVIRONMENT SLIPWAY_SUITE=${suite} TIMEOUT 1200)
endforeach()

if(NOT SLIPWAY_STUDIO)
    return()
endif()
slipway_add_tests(ui
    ui/accessibilitytest.cpp
    ui/assistancetest.cpp
    ui/chartstest.cpp
    ui/clusterswitchertest.cpp
    ui/comparetest.cpp
    ui/coveragetest.cpp
    ui/documentstest.cpp
    ui/editingtest.cpp
    ui/frametest.cpp
    ui/gatesviewtest.cpp
    ui/installdesigntest.cpp
    ui/kubeletsviewtest.cpp
    ui/lessonstest.cpp
    ui/machinestest.cpp
    ui/main.cpp
    ui/mainjobtest.cpp
    ui/navigationtest.cpp
    ui/overviewtest.cpp
    ui/podstest.cpp
    ui/previewtest.cpp
    ui/recoverytest.cpp
    ui/scaletest.cpp
    ui/shelltest.cpp
    ui/storedstatetest.cpp
    ui/studio.cpp
    ui/studioprocess.cpp
    ui/templatestest.cpp
    ui/textbuffertest.cpp
    ui/threadsanitizer.cpp
    ui/tuningviewtest.cpp
    ui/upgradeviewtest.cpp
    ui/wordingtest.cpp
)
target_link_libraries(slipway-ui-tests PRIVATE slipway_ui)
if(SLIPWAY_SANITIZERS MATCHES thread)
    # Some tests start the studio's own program.
    target_sources(slipway-studio PRIVATE ui/threadsanitizer.cpp)
    foreach(program slipway-studio slipway-ui-tests)
        target_compile_definitions(${program} PRIVATE SLIPWAY_THREAD_SANITIZED)
        target_link_options(${program} PRIVATE LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei)
    endforeach()
endif()

qt_add_plugin(slipway-typist CLASS_NAME Typist typist/typist.cpp)
set_target_properties(slipway-typist PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY plugins/generic)
target_link_libraries(slipway-typist PRIVATE slipway_options Qt6::Test Qt6::Widgets)
add_dependencies(slipway-ui-tests slipway-studio slipway-typist)

add_test(NAME ui/accessibility-at-200-percent COMMAND slipway-ui-tests accessibilitytest)
set_tests_properties(ui/accessibility-at-200-percent PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=2" TIMEOUT 600)

add_executable(slipway-studio-bench
    ../app/studio/platform.cpp
    bench/edits.cpp
    bench/fleetmeasures.cpp
    bench/largefiles.cpp
    bench/main.cpp
    bench/pilot.cpp
)
slipway_unite_by_folder(slipway-studio-bench)
target_include_directories(slipway-studio-bench PRIVATE . ../app)
target_link_libraries(slipway-studio-bench PRIVATE slipway_allocator slipway_ui Qt6::Test ${CMAKE_DL_LIBS})
