export_sources = files(
  'cairo-files.c',
  'dot.c',
  'export-job.c',
  'export.c',
  'illustration.c',
  'tex-text.c',
  'tikz.c',
)

export_dep = declare_dependency(
  link_with: static_library('export', export_sources, dependencies: draw_dep),
  dependencies: draw_dep,
)
