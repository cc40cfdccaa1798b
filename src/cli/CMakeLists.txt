reelwright_module(cli pipeline CLI11::CLI11)
# Parsing happens once, and CLI11 is slow to optimise.
set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

add_executable(reelwright main.cpp)
target_link_libraries(reelwright PRIVATE cli)
reuse_precompiled_headers(reelwright source_headers)
add_dependencies(reelwright pack)
