/* Where the files that are compiled in from ui/ and data/ are found: RESOURCE("window.ui"). */
#pragma once

#define RESOURCE(name) "/org/upstar/Upstar/" name
