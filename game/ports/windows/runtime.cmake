# One file, which needs only the system's own DLLs. It has no resources: an export adds them.
set_target_properties(mazewright PROPERTIES WIN32_EXECUTABLE ON)
target_link_options(mazewright PRIVATE -static -s LINKER:--no-insert-timestamp
                    LINKER:--stack,8388608)
install(TARGETS mazewright RUNTIME DESTINATION . COMPONENT runtime)
