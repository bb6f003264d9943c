play_sources = files(
  'coach.c',
  'commentary.c',
  'match.c',
  'quiz-words.c',
  'quiz.c',
  'session.c',
  'signal.c',
  'valuation.c',
)

play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: lesson_dep),
  dependencies: lesson_dep,
)
