/* How many values a ruleset reaches at each size, and which.
 *
 * It emits "show-on-diagram" (int day, const GArray *of_bool_by_node, const char *name). */
#pragma once

#include "app/laboratory/lab-tab.h"

#define LAB_TYPE_CENSUS (lab_census_get_type())
G_DECLARE_FINAL_TYPE(LabCensus, lab_census, LAB, CENSUS, LabTab)
