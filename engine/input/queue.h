// The queue of events that the devices fill. Private to this library.
#ifndef MW_INPUT_QUEUE_H
#define MW_INPUT_QUEUE_H

#include "input/input.h"

// All zeroes is an empty queue.
typedef struct MwInputQueue {
    MwInputEvent *events; // Each owns its text.
    size_t first, count, capacity;
    char *lent; // The text of the event taken last.
} MwInputQueue;

// Adds a copy of `event` and its text. Without the memory for it, the event is dropped.
void mw_input_queue_push(MwInputQueue *queue, MwInputEvent event);

bool mw_input_queue_pop(MwInputQueue *queue, MwInputEvent *event);

void mw_input_queue_free(MwInputQueue *queue);

#endif
