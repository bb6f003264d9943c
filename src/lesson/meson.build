lesson_sources = files(
  'exercise.c',
  'fairness.c',
  'marking.c',
  'progress.c',
  'requests.c',
  'solution.c',
  'typed-answer.c',
)

lesson_needs = [document_dep]
