#include "input/queue.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(MwInputQueue *queue)
{
    if (queue->first + queue->count < queue->capacity)
        return true;

    size_t capacity = queue->capacity ? 2 * queue->capacity : 64;
    MwInputEvent *events = realloc(queue->events, capacity * sizeof *events);
    if (!events)
        return false;
    queue->events = events;
    queue->capacity = capacity;
    return true;
}

void mw_input_queue_push(MwInputQueue *queue, MwInputEvent event)
{
    if (!make_room(queue))
        return;
    if (event.text) {
        event.text = strdup(event.text);
        if (!event.text)
            return;
    }
    queue->events[queue->first + queue->count++] = event;
}

bool mw_input_queue_pop(MwInputQueue *queue, MwInputEvent *event)
{
    free(queue->lent);
    queue->lent = NULL;
    if (queue->count == 0)
        return false;

    *event = queue->events[queue->first];
    queue->lent = (char *)event->text;
    // The reader empties the queue every tick, so starting over then is all the reuse it needs.
    queue->first = --queue->count ? queue->first + 1 : 0;
    return true;
}

void mw_input_queue_free(MwInputQueue *queue)
{
    MwInputEvent event;
    while (mw_input_queue_pop(queue, &event))
        continue;
    free(queue->events);
    *queue = (MwInputQueue){0};
}
