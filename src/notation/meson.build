notation_sources = files(
  'spelling.c',
  'write-surreal.c',
  'write.c',
)

notation_needs = [surreal_dep]
