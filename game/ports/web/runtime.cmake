# The browser's runtime: the engine as WebAssembly, and the page that holds it.

set(here "${CMAKE_CURRENT_LIST_DIR}")
find_program(MW_ESBUILD esbuild REQUIRED)

set(exports main malloc free mw_page_frame mw_page_drop mw_page_paste mw_page_set_hidden)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

# engine/platform/web/ has stand-ins for these.
set(wrapped SDL_GetWindowFlags SDL_GetWindowSurface SDL_SetClipboardText SDL_SetWindowFullscreen
            SDL_UpdateWindowSurface qsort mw_disk_is_link mw_disk_kind mw_disk_stamp)
list(TRANSFORM wrapped PREPEND -Wl,--wrap=)

# Node.js and its files are for running the commands in tests. Binaryen would undo MW_BY_ROWS.
target_link_options(mazewright PRIVATE
  -O2 ${wrapped} "SHELL:--js-library '${here}/imports.js'"
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  -sMODULARIZE -sEXPORT_NAME=createEngine -sINVOKE_RUN=0 -sENVIRONMENT=web,node -lnodefs.js
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,callMain,allocateUTF8)
set_property(TARGET mazewright PROPERTY LINK_DEPENDS "${here}/imports.js")

# One classic script, since a module loads neither from a file nor in a sandboxed frame.
file(GLOB page CONFIGURE_DEPENDS "${here}/page/*.js")
add_custom_command(
  OUTPUT page.js
  COMMAND "${MW_ESBUILD}" main.js --bundle --log-level=warning
          "--outfile=${CMAKE_CURRENT_BINARY_DIR}/page.js"
  WORKING_DIRECTORY "${here}/page"
  DEPENDS ${page}
  VERBATIM)
add_custom_target(page ALL DEPENDS page.js)

install(FILES "${here}/index.html" "${CMAKE_CURRENT_BINARY_DIR}/page.js"
              "${PROJECT_BINARY_DIR}/mazewright.js" "${PROJECT_BINARY_DIR}/mazewright.wasm"
        DESTINATION . COMPONENT runtime)
