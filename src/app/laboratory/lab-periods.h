/* The values or outcomes of single heaps, in order, with their period. */
#pragma once

#include "app/laboratory/lab-tab.h"

G_DECLARE_FINAL_TYPE(LabPeriods, lab_periods, LAB, PERIODS, LabTab)
