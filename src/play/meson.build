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

play_needs = [lesson_dep]
