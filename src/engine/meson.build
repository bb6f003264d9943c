engine_sources = files(
)

engine_needs = [lang_dep]
engine_dep = declare_dependency(
  link_with: static_library('engine', engine_sources, dependencies: engine_needs),
  dependencies: engine_needs,
)
