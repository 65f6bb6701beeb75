# Run by archive.cmake at build time: gathers the files in LISTING and FONTS in STAGE, and zips them.
cmake_minimum_required(VERSION 3.21)

file(REMOVE_RECURSE "${STAGE}")
file(COPY "${FONTS}" DESTINATION "${STAGE}/assets")
file(STRINGS "${LISTING}" names ENCODING UTF-8)
foreach(name IN LISTS names)
  configure_file("${SOURCE}/${name}" "${STAGE}/${name}" COPYONLY)
endforeach()

# Renamed into place, so that a running game goes on reading the old archive.
file(GLOB_RECURSE names RELATIVE "${STAGE}" "${STAGE}/*")
execute_process(
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${OUTPUT}.part" --format=zip "--mtime=2000-01-01" ${names}
  WORKING_DIRECTORY "${STAGE}"
  COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${OUTPUT}.part" "${OUTPUT}")
file(REMOVE_RECURSE "${STAGE}")
