/* The table of functions, on standard output. */
#pragma once

#include <stdbool.h>

void print_function_names(void);

/* Returns false, having said so, if there is no such function. */
bool print_function_help(const char *name);

/* Words in lines that fit a terminal, each line indented. */
void print_wrapped(const char *const *words);
