mw_library(platform)
target_link_libraries(mw_platform PUBLIC mw::base)
