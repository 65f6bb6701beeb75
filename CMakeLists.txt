cmake_minimum_required(VERSION 3.21)
project(Mazewright VERSION 0.1.0 DESCRIPTION "An engine for maze games" LANGUAGES C)

option(MW_TESTS "Build the tests" OFF)
option(MW_BENCH "Add the benchmarks, which the target `bench` runs" OFF)
option(MW_LIBRARY_ONLY "Build the maze library alone, which needs no packages" OFF)
option(MW_WERROR "Treat warnings as errors" OFF)
option(MW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(MW_FUZZ "Build the fuzzer among the tests; needs clang and MW_SANITIZE" OFF)
option(MW_PHYSFS "Mount files through PhysicsFS, and not the engine's plain back end" ON)
option(MW_LIBZIP "Read and write zips through libzip and zlib, and not the engine's plain code" ON)
option(MW_XML "Read Tiled's XML, through Expat" ON)
option(MW_LIBJPEG "Read the rare JPEG files that stb_image cannot" ON)
option(MW_ZSTD "Read Tiled's Zstandard layers" ON)
set(MW_PORT "" CACHE STRING "The target whose runtime this is; game/ports/build.sh sets it")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_XOPEN_SOURCE=700)

# A fused multiply-add rounds differently, and a run must give one hash on every processor.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla)
if(MW_WERROR)
  add_compile_options(-Werror)
endif()
if(MW_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()
if(MW_FUZZ)
  # Only the counters that guide libFuzzer, which cost the other tests of this build little.
  add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()

if(MW_LIBRARY_ONLY)
  add_subdirectory(engine)
  return()
endif()

find_package(PkgConfig REQUIRED)

add_subdirectory(engine)
add_subdirectory(game)

if(MW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(MW_BENCH)
  add_subdirectory(tests/bench)
endif()
