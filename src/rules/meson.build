rules_sources = files(
)

rules_needs = [notation_dep]
rules_dep = declare_dependency(
  link_with: static_library('rules', rules_sources, dependencies: rules_needs),
  dependencies: rules_needs,
)
