explain_sources = files(
  'inquiry.c',
)

explain_needs = [solve_dep]
explain_dep = declare_dependency(
  link_with: static_library('explain', explain_sources, dependencies: explain_needs),
  dependencies: explain_needs,
)
