/* The program: its one window, its style, and the commands that belong to no view. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(UpstarApplication, upstar_application, UPSTAR, APPLICATION, AdwApplication)

UpstarApplication *upstar_application_new(GSettings *settings);
