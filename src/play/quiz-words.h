/* What the question bar says, in plain text. Free each with g_free(). */
#pragma once

#include "play/quiz.h"

/* The question, or the verdict. */
char *quiz_headline(Quiz *quiz);

/* How to answer, the hint, the reason or the afterword, as lines. May be "". */
char *quiz_detail(Quiz *quiz);

/* Whose turn it is, while there is a game to follow; otherwise "". Do not free it. */
const char *quiz_status(Quiz *quiz);

/* After a lost game, the step that let the win go, if the words leave that move to a picture, as
 * they do where the board does not show what a move's name refers to. Otherwise −1. */
int quiz_pictured_slip(Quiz *quiz);
