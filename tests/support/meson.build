support_sources = files(
)

support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: solve_dep),
  dependencies: solve_dep,
)
