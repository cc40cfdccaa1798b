# The standard library and JSON take most of each file's compile time, so they are precompiled once.
set(common_headers
    <algorithm> <expected> <filesystem> <format> <functional> <map> <memory> <mutex> <optional> <ranges>
    <set> <span> <string> <unordered_map> <variant> <vector> <nlohmann/json.hpp>)

add_library(reelwright_common INTERFACE)
target_include_directories(reelwright_common INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(reelwright_common INTERFACE nlohmann_json::nlohmann_json Threads::Threads)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
add_library(source_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(source_headers PRIVATE reelwright_common)
target_precompile_headers(source_headers PRIVATE ${common_headers})

function(reuse_precompiled_headers target owner)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${owner})
  endif()
endfunction()

# A library of every source file under the current folder, linked to the named modules and libraries.
function(reelwright_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC reelwright_common ${ARGN})
  reuse_precompiled_headers(${name} source_headers)
endfunction()
