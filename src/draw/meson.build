draw_sources = files(
)

draw_needs = [document_dep, pangocairo]
draw_dep = declare_dependency(
  link_with: static_library('draw', draw_sources, dependencies: draw_needs),
  dependencies: draw_needs,
)
