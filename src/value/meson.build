value_sources = files(
)

value_needs = [number_dep]
value_dep = declare_dependency(
  link_with: static_library('value', value_sources, dependencies: value_needs),
  dependencies: value_needs,
)
