# CPack packs a tree that package.py has laid out. That script also gives the version, the maintainer and the paths.
set(CPACK_PACKAGE_NAME slipway)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio and command line for OpenShift manifests")
set(CPACK_PACKAGE_DESCRIPTION "Slipway says what OpenShift will do with a folder of manifests, with no
cluster at hand, and exports validated YAML.")
set(CPACK_PACKAGE_FILE_NAME slipway)
set(CPACK_PACKAGING_INSTALL_PREFIX /)
set(CPACK_INSTALLED_DIRECTORIES "$ENV{SLIPWAY_TREE};.")
