lesson_sources = files(
  'exercise.c',
  'marking.c',
  'solution.c',
)

lesson_needs = [document_dep]
