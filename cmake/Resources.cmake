# The program finds its data in ../share/reelwright, beside its own folder.
set(resource_dir ${PROJECT_BINARY_DIR}/share/reelwright)
file(MAKE_DIRECTORY ${resource_dir})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/themes ${resource_dir}/themes SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/config ${resource_dir}/config SYMBOLIC)

file(GLOB pack_sources CONFIGURE_DEPENDS pack/*.ts pack/*.json pack/*.txt pack/*.tsv)
set(pack_work ${PROJECT_BINARY_DIR}/pack)
add_custom_command(
  OUTPUT ${pack_work}/installed
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/pack/package.json
          ${PROJECT_SOURCE_DIR}/pack/package-lock.json ${pack_work}
  COMMAND npm ci --prefix ${pack_work} --omit=dev --ignore-scripts --no-audit --no-fund --no-update-notifier
          --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch ${pack_work}/installed
  DEPENDS pack/package.json pack/package-lock.json
  COMMENT "Fetching art, fonts and word lists"
  VERBATIM)
add_custom_command(
  OUTPUT ${pack_work}/baked
  COMMAND ${CMAKE_COMMAND} -E copy ${pack_sources} ${pack_work}
  COMMAND node ${pack_work}/bake.ts ${resource_dir}/pack
  COMMAND ${CMAKE_COMMAND} -E touch ${pack_work}/baked
  DEPENDS ${pack_work}/installed ${pack_sources}
  COMMENT "Baking the art pack"
  VERBATIM)
file(MAKE_DIRECTORY ${pack_work})
add_custom_target(pack ALL DEPENDS ${pack_work}/baked)
