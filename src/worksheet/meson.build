worksheet_sources = files(
  'diagrams.c',
  'games.c',
  'glossary.c',
  'key-pages.c',
  'options.c',
  'pages.c',
  'problem-pages.c',
  'problem.c',
  'symmetry.c',
  'worksheet.c',
)

worksheet_needs = [draw_dep, storage_dep]
