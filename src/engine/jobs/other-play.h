/* What an analysis says where the values of short games do not apply. */
#pragma once

#include "engine/jobs/analysis.h"

/* FACT_OUTCOME, of a loopy sum or under the question's convention. */
void other_play_find_winner(Solver *solver, const AnalysisRequest *question, Findings *findings);

/* From FACT_CHANCE to FACT_BID. */
void other_play_find_odds(Solver *solver, const AnalysisRequest *question, Findings *findings);
