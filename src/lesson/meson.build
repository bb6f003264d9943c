lesson_sources = files(
  'exercise.c',
  'marking.c',
  'solution.c',
  'value-words.c',
)

lesson_needs = [document_dep]
