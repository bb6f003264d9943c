/* The values or outcomes of single heaps, in order, with their period. */
#pragma once

#include "app/laboratory/lab-page.h"

G_DECLARE_FINAL_TYPE(LabHeaps, lab_heaps, LAB, HEAPS, LabPage)
