/* A fuzz target takes any bytes, and aborts if the product breaks a law on them. Each is linked
 * with libFuzzer to search, or with replay.c to run the cases that are kept. */
#pragma once

#include "../support/calculator.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The time for one step of a search. A replay sets it to 0, and is then bounded by work alone. */
extern double target_seconds;

/* With little memory and time, so that running out is tried as often as succeeding. */
Calculator *target_calculator_new(void);
void target_start_budget(Calculator *calculator);

/* Asserts that there is an error, which can be shown to a person. */
void target_check_refusal(const GError *error);

/* Asserts that the text gives this value, unless the budget runs out. */
void target_check_reads_as(Calculator *calculator, const char *text, Value value);
