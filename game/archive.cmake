# Packs scripts/, assets/ and three installed fonts into mazewright.zip, beside the executable.

set(MW_FONT "" CACHE FILEPATH "A TrueType font for all text, in place of Vollkorn and Lato")
set(MW_FONT_LICENCE "" CACHE FILEPATH "The licence of MW_FONT, to ship with it")

file(GLOB_RECURSE installed_fonts /usr/share/fonts/*.ttf /usr/local/share/fonts/*.ttf
     "$ENV{HOME}/.local/share/fonts/*.ttf" "$ENV{HOME}/Library/Fonts/*.ttf" /Library/Fonts/*.ttf
     /System/Library/Fonts/*.ttf "$ENV{WINDIR}/Fonts/*.ttf")

set(fonts "${CMAKE_CURRENT_BINARY_DIR}/fonts")
file(REMOVE_RECURSE "${fonts}")
file(MAKE_DIRECTORY "${fonts}")

# Copies the first installed font among the names that follow to ROLE.ttf, and its licence, from
# wherever Debian, Fedora or Arch keeps it, to ROLE-licence.txt.
function(mw_copy_font role)
  set(found "${MW_FONT}")
  set(licences "${MW_FONT_LICENCE}")
  foreach(name IN LISTS ARGN)
    if(NOT found)
      set(found ${installed_fonts})
      list(FILTER found INCLUDE REGEX "/${name}\\.ttf$")
    endif()
  endforeach()
  if(NOT found)
    message(FATAL_ERROR "No font found. Install Lato or DejaVu, or give -DMW_FONT=/path/to/font.ttf")
  endif()
  list(GET found 0 font)
  configure_file("${font}" "${fonts}/${role}.ttf" COPYONLY)

  if(NOT licences)
    cmake_path(GET font STEM family)
    string(REGEX REPLACE "(Sans|Serif|-).*" "" family "${family}")
    string(TOLOWER "${family}" family)
    file(GLOB licences LIST_DIRECTORIES false "/usr/share/doc/fonts-${family}/copyright"
         "/usr/share/doc/fonts-${family}-core/copyright" "/usr/share/licenses/*${family}*/*")
  endif()
  if(licences)
    list(GET licences 0 licence)
    configure_file("${licence}" "${fonts}/${role}-licence.txt" COPYONLY)
  else()
    message(STATUS "No licence found for ${font}; name one with MW_FONT_LICENCE before you share")
  endif()
endfunction()

mw_copy_font(title Vollkorn-Bold DejaVuSerif-Bold Lato-Bold DejaVuSans-Bold "Georgia Bold" arialbd)
mw_copy_font(body Lato-Regular DejaVuSans LiberationSans-Regular NotoSans-Regular Arial arial)
mw_copy_font(bold Lato-Bold DejaVuSans-Bold LiberationSans-Bold NotoSans-Bold "Arial Bold" arialbd)

file(GLOB_RECURSE contents CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/scripts/*" "${PROJECT_SOURCE_DIR}/assets/*")
list(FILTER contents EXCLUDE REGEX "^assets/source/|/[.#]|~$")
list(TRANSFORM contents PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
file(GLOB font_names RELATIVE "${fonts}" "${fonts}/*")
foreach(name IN LISTS font_names)
  if(NOT "assets/fonts/${name}" IN_LIST contents)
    list(APPEND contents "assets/fonts/${name}")
    list(APPEND sources "${fonts}/${name}")
  endif()
endforeach()

# Rewritten only when the list changes, which is how a deleted file leaves the archive.
set(listing "${CMAKE_CURRENT_BINARY_DIR}/archive.txt")
set(lines "")
foreach(name source IN ZIP_LISTS contents sources)
  string(APPEND lines "${name}\n${source}\n")
endforeach()
file(CONFIGURE OUTPUT "${listing}" CONTENT "@lines@" @ONLY)

# CMake's own zip writer deflates everything, and inflating music and fonts slows the launch.
add_executable(make_archive tools/make_archive.c)
target_link_libraries(make_archive PRIVATE mw::vfs)

set(MW_ARCHIVE "${PROJECT_BINARY_DIR}/mazewright.zip")
add_custom_command(
  OUTPUT "${MW_ARCHIVE}"
  COMMAND make_archive "${MW_ARCHIVE}" "${listing}"
  DEPENDS make_archive ${sources} "${listing}"
  COMMENT "Packing mazewright.zip"
  VERBATIM)
add_custom_target(archive ALL DEPENDS "${MW_ARCHIVE}")
