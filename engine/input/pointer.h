// Reads taps, drags and pinches from the mouse and the touch screen. Private to this library.
#ifndef MW_INPUT_POINTER_H
#define MW_INPUT_POINTER_H

#include "input/queue.h"

#include <SDL.h>

typedef enum MwGesture {
    MW_GESTURE_NONE,
    MW_GESTURE_PRESS, // down, and still near enough to where it began to be a tap
    MW_GESTURE_DRAG,
    MW_GESTURE_PINCH, // lasts until every finger has lifted
} MwGesture;

typedef struct MwFinger {
    SDL_FingerID id;
    SDL_FPoint at;
    Uint32 heard; // when it last moved, by SDL's clock
} MwFinger;

// All zeroes is a pointer at rest.
typedef struct MwPointer {
    MwGesture gesture;
    bool touch;
    SDL_FPoint last; // Where the gesture was last reported.
    SDL_FPoint mouse;
    bool right, middle;
    MwFinger fingers[2];
    int finger_count;
} MwPointer;

// Queues what `event` amounts to, if it is from a mouse or a touch screen.
void mw_pointer_handle(MwPointer *pointer, const SDL_Event *event, MwInputQueue *queue);

// Ends what the pointer is doing, without a tap.
void mw_pointer_cancel(MwPointer *pointer, MwInputQueue *queue);

#endif
