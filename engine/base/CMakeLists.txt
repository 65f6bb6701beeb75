mw_library(base)
target_link_libraries(mw_base PUBLIC m)
