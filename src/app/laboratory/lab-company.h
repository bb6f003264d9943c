/* Restricted equality: which members of a company tell two games apart. */
#pragma once

#include "app/laboratory/lab-tab.h"

G_DECLARE_FINAL_TYPE(LabCompany, lab_company, LAB, COMPANY, LabTab)
