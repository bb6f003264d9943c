/* What engine/jobs/analysis.h says of a number, which need be no short game. */
#pragma once

#include "engine/jobs/analysis.h"

/* For a question with a numeral. Of most topics there is nothing to say. */
void analyse_number(Budget *budget, const AnalysisRequest *question, Topic topic,
                    Findings *findings);
