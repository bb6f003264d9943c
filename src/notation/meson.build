notation_sources = files(
  'spelling.c',
  'write-surreal.c',
  'write.c',
)

notation_needs = [surreal_dep]
notation_dep = declare_dependency(
  link_with: static_library('notation', notation_sources, dependencies: notation_needs),
  dependencies: notation_needs,
)
