lesson_sources = files(
  'exercise.c',
  'fairness.c',
  'marking.c',
  'progress.c',
  'requests.c',
  'solution.c',
  'typed-answer.c',
)

lesson_dep = declare_dependency(
  link_with: static_library('lesson', lesson_sources, dependencies: document_dep),
  dependencies: document_dep,
)
