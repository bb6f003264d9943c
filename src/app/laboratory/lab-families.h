/* A family as a table, with the form that chooses it and its columns. */
#pragma once

#include "app/laboratory/lab-tab.h"

G_DECLARE_FINAL_TYPE(LabFamilies, lab_families, LAB, FAMILIES, LabTab)
