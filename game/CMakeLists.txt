# The executable.
include(archive.cmake)
