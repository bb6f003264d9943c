draw_sources = files(
  'annotate.c',
  'axis.c',
  'figure-geometry.c',
  'figure-paths.c',
  'figure.c',
  'ink.c',
  'render.c',
  'thermograph.c',
  'typeset.c',
)

draw_needs = [document_dep, pangocairo]
draw_dep = declare_dependency(
  link_with: static_library('draw', draw_sources, dependencies: draw_needs),
  dependencies: draw_needs,
)
