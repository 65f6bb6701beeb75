mw_library(maze)
target_link_libraries(mw_maze PUBLIC mw::base)
