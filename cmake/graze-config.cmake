# What find_package(graze) reads. It defines graze::core.
include(CMakeFindDependencyMacro)
find_dependency(tl-expected)
find_dependency(pugixml)
find_dependency(ZLIB)
find_dependency(zstd)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/graze-targets.cmake")
