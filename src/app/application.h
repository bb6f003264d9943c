/* The program: its one window, its style, and the commands that belong to no view. */
#pragma once

#include <adwaita.h>

#define UPSTAR_TYPE_APPLICATION (upstar_application_get_type())
G_DECLARE_FINAL_TYPE(UpstarApplication, upstar_application, UPSTAR, APPLICATION, AdwApplication)

UpstarApplication *upstar_application_new(GSettings *settings);
