mw_library(maze)
target_link_libraries(mw_maze PUBLIC mw::base)
# Nothing here reads errno, and setting it keeps square roots out of line.
target_compile_options(mw_maze PRIVATE -fno-math-errno)

include(install.cmake)
