// Game controllers, numbered from 1. One that is unplugged gets its number back when it returns.
// Private to this library.
#ifndef MW_INPUT_PADS_H
#define MW_INPUT_PADS_H

#include "input/queue.h"

#include <SDL.h>

typedef struct MwPad {
    SDL_GameController *controller; // NULL while unplugged
    SDL_JoystickID instance;
    SDL_JoystickGUID model; // Outlasts the controller, to know it again.
    bool buttons[SDL_CONTROLLER_BUTTON_MAX];
    float axes[SDL_CONTROLLER_AXIS_MAX];
    int leans[SDL_CONTROLLER_AXIS_MAX]; // -1, 0 or 1
} MwPad;

// All zeroes is no pads.
typedef struct MwPads {
    MwPad slots[MW_INPUT_PADS];
    bool used;          // since the last mw_pads_keep_screen_on
    Uint64 awake_until; // 0 while the screensaver is allowed
} MwPads;

// Queues what `event` amounts to, if it is from a pad.
void mw_pads_handle(MwPads *pads, const SDL_Event *event, MwInputQueue *queue);

// Holds the screensaver off while pads are in use, as desktops watch only the keys and the mouse.
// `now` is in milliseconds.
void mw_pads_keep_screen_on(MwPads *pads, Uint64 now);

// What is printed on the control `name` ("a", "leftx-") of pad number `pad`; NULL for no control.
const char *mw_pads_label(const MwPads *pads, const char *name, int pad);

void mw_pads_close(MwPads *pads);

#endif
