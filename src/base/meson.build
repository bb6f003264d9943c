base_sources = files(
  'arena.c',
  'budget.c',
  'deep-thread.c',
  'error.c',
  'memory-cap.c',
  'pages.c',
  'whole-file.c',
  'word-map.c',
)

base_needs = [glib, threads, libm, declare_dependency(include_directories: src_include)]
base_dep = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_needs),
  dependencies: base_needs,
)
