notation_sources = files(
)

notation_needs = [value_dep]
notation_dep = declare_dependency(
  link_with: static_library('notation', notation_sources, dependencies: notation_needs),
  dependencies: notation_needs,
)
