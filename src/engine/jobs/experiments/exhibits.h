/* The smallest position of each game that has a given value. */
#pragma once

#include "engine/engine.h"
#include "rules/ruleset.h"

/* A report for each ruleset that has an enumeration. */
typedef struct {
    const Ruleset *ruleset;
    char *value;    /* that is sought */
    char *note;     /* in the first report, if there was a second reading */
    char *searched; /* as enumeration_describe() */
    Sum *found;     /* or NULL */
    int size;
} ExhibitReport;

void exhibit_report_free(ExhibitReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExhibitReport, exhibit_report_free)

void exhibits_request(Channel *channel, const char *game, int largest, double seconds);
