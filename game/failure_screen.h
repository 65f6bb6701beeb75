// The last resort when the menus' own scripts fail, drawn without any script.
#ifndef MW_GAME_FAILURE_SCREEN_H
#define MW_GAME_FAILURE_SCREEN_H

#include "render/render.h"

// One frame of `message` in the open window. False once the player has closed it, or if nobody
// could see it.
bool step_failure_screen(MwRender *render, const char *message, bool redraw);

#endif
