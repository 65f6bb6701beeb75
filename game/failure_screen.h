// The last resort when the menus' own scripts fail, drawn without any script.
#ifndef MW_GAME_FAILURE_SCREEN_H
#define MW_GAME_FAILURE_SCREEN_H

#include "render/render.h"

// Shows `message` in the open window until the player closes it.
void show_failure_screen(MwRender *render, const char *message);

#endif
