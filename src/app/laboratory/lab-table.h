/* A family as a table, with the form that chooses it and its columns. */
#pragma once

#include "app/laboratory/lab-page.h"

G_DECLARE_FINAL_TYPE(LabTable, lab_table, LAB, TABLE, LabPage)
