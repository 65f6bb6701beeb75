# plain/ in the build folder holds the engine as the browser has it: no PhysicsFS, libzip, zlib,
# libjpeg, Expat or Zstandard. Only the stand-ins are compiled for it. They are linked first, so the
# linker never takes from the engine's libraries the code that they replace.
set(plain "${PROJECT_BINARY_DIR}/plain")

pkg_check_modules(STAND_INS REQUIRED IMPORTED_TARGET stb libutf8proc)
file(GLOB stand_ins CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/vfs/without/*.c"
     "${PROJECT_SOURCE_DIR}/engine/render/without/*.c"
     "${PROJECT_SOURCE_DIR}/engine/script/without/*.c")
add_library(stand_ins OBJECT ${stand_ins})
target_link_libraries(stand_ins PUBLIC mw::script PkgConfig::LUA PkgConfig::STAND_INS)

foreach(program IN ITEMS mazewright spec_host)
  add_executable(plain_${program} $<TARGET_OBJECTS:${program}>)
  target_link_libraries(plain_${program} PRIVATE stand_ins)
  set_target_properties(plain_${program} PROPERTIES OUTPUT_NAME ${program}
                        RUNTIME_OUTPUT_DIRECTORY "${plain}")
endforeach()
file(MAKE_DIRECTORY "${plain}")
file(CREATE_LINK ../mazewright.zip "${plain}/mazewright.zip" SYMBOLIC)

# The specs about files run on it too, as plain/NAME.
foreach(name IN ITEMS lua/files/archives lua/files/folders lua/files/inflate lua/mods/discover
                      lua/render/gfx cli/mod_files)
  set(interpreter "${MW_LUA}")
  if(name MATCHES "^lua/")
    set(interpreter "${plain}/spec_host")
  endif()
  add_test(NAME plain/${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND "${interpreter}" tests/support/busted.lua tests/${name}_spec.lua)
  get_test_property(${name} ENVIRONMENT environment)
  list(TRANSFORM environment REPLACE "^MW_BUILD=.*" "MW_BUILD=${plain}")
  set_tests_properties(plain/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endforeach()

if(MW_FUZZ)
  add_executable(plain_fuzz $<TARGET_OBJECTS:fuzz>)
  target_link_libraries(plain_fuzz PRIVATE stand_ins)
  target_link_options(plain_fuzz PRIVATE -fsanitize=fuzzer)
  mw_add_fuzzing(plain/fuzz/archives plain_fuzz archives)
endif()
