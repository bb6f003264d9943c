worksheet_sources = files(
  'booklet.c',
  'compositor.c',
  'glossary.c',
  'invent.c',
  'item-figures.c',
  'key-pages.c',
  'likeness.c',
  'order.c',
  'press.c',
  'problem-pages.c',
  'problem.c',
  'recipe.c',
  'worksheet.c',
)

worksheet_needs = [draw_dep]
worksheet_dep = declare_dependency(
  link_with: static_library('worksheet', worksheet_sources, dependencies: worksheet_needs),
  dependencies: worksheet_needs,
)
