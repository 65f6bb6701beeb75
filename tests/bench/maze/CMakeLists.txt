pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)
set(MW_MOVINGAI "${PROJECT_SOURCE_DIR}/../shared/movingai" CACHE PATH
    "A folder of Moving AI maps, each NAME.map with its NAME.map.scen")

add_executable(maze_bench main.c maps.c paths.c scale.c)
target_link_libraries(maze_bench PRIVATE mw::maze mw::vfs PkgConfig::TCOD)
mw_benchmark(maze COMMAND maze_bench "${MW_MOVINGAI}")
