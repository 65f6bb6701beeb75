// Keys, and the text that they type. Private to this library.
#ifndef MW_INPUT_KEYBOARD_H
#define MW_INPUT_KEYBOARD_H

#include "input/queue.h"

#include <SDL.h>

// All zeroes is a keyboard at rest.
typedef struct MwKeyboard {
    bool shortcut; // The last key went down with Ctrl, so what it types is not meant.
} MwKeyboard;

// Queues what `event` amounts to, if it is from the keyboard or an input method.
void mw_keyboard_handle(MwKeyboard *keyboard, const SDL_Event *event, MwInputQueue *queue);

// What is printed on the key `name` ("W", "Left Shift"); NULL if there is no such key.
const char *mw_keyboard_label(const char *name);

#endif
