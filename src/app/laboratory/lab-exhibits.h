/* From a value to the smallest position of each ruleset that is worth it. */
#pragma once

#include "app/laboratory/lab-tab.h"

G_DECLARE_FINAL_TYPE(LabExhibits, lab_exhibits, LAB, EXHIBITS, LabTab)
