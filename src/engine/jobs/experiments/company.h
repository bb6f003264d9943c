/* Whether a set of games tells two games apart, as in survey/company.h. */
#pragma once

#include "engine/jobs/experiments/specimen.h"

/* Two reports: who tells the games apart, and then whether the company is closed. */
typedef struct {
    bool is_of_closure;
    char *note;
    size_t members, separator_count; /* distinct values */
    GPtrArray *separators; /* of LabelledGame: the first, with the two outcomes as a remark */
    char *gap[2];          /* two members whose sum is none; NULL if it is closed */
} CompanyReport;

void company_report_free(CompanyReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CompanyReport, company_report_free)

void company_request(Channel *channel, const char *g, const char *h, const char *company,
                     double seconds);
