cmake_minimum_required(VERSION 3.25)
project(Slipway VERSION 0.1.0 DESCRIPTION "What OpenShift will do with your manifests" LANGUAGES CXX)

set(SLIPWAY_APP_ID org.slipway.Studio)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(SLIPWAY_STUDIO "Build the studio. Without it, neither Qt Widgets nor KF6 is needed" ON)
option(SLIPWAY_FAST_TOOLS "Build with ccache and mold where they are installed" OFF)
set(SLIPWAY_SANITIZERS "" CACHE STRING "The compiler's sanitizers, such as address,undefined; fuzzer-no-link adds the fuzzer")

include(GNUInstallDirs)
find_package(Qt6 6.8 REQUIRED COMPONENTS Core Concurrent)
if(SLIPWAY_STUDIO)
    find_package(Qt6 6.8 REQUIRED COMPONENTS Widgets Svg)
    find_package(KF6SyntaxHighlighting REQUIRED)
endif()
find_package(yaml-cpp 0.8 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libyaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
find_path(DTL_INCLUDE_DIR dtl/dtl.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.hpp REQUIRED)

add_library(slipway_options INTERFACE)
target_compile_definitions(slipway_options INTERFACE
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_CONTEXTLESS_CONNECT
    QT_NO_FOREACH
    SLIPWAY_VERSION="${PROJECT_VERSION}"
)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initializers leave fields out on purpose.
    target_compile_options(slipway_options INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()

if(SLIPWAY_SANITIZERS)
    target_compile_definitions(slipway_options INTERFACE SLIPWAY_SANITIZED)
    target_compile_options(slipway_options INTERFACE
        -fsanitize=${SLIPWAY_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer
    )
    target_link_options(slipway_options INTERFACE -fsanitize=${SLIPWAY_SANITIZERS})
endif()

# An analysis is mostly small allocations, which jemalloc does faster than libc. Sanitizers bring an allocator of their own.
add_library(slipway_allocator INTERFACE)
pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
if(jemalloc_FOUND AND NOT SLIPWAY_SANITIZERS)
    target_link_libraries(slipway_allocator INTERFACE PkgConfig::jemalloc)
endif()

if(SLIPWAY_FAST_TOOLS)
    find_program(CCACHE ccache)
    find_program(MOLD mold)
    if(CCACHE)
        set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    endif()
    if(MOLD)
        target_link_options(slipway_options INTERFACE -fuse-ld=mold)
    endif()
endif()

# Most of a file's compile time goes to Qt's templates. With CMAKE_UNITY_BUILD, each folder pays for them once.
function(slipway_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(core)
if(SLIPWAY_STUDIO)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
