#include "input/pointer.h"

#include <math.h>

// How far a tap may wander, in window points. A finger is less steady than a mouse.
static const float MOUSE_SLACK = 6;
static const float FINGER_SLACK = 14;

typedef struct Screen {
    float width, height; // in pixels
    float density;       // pixels per window point
} Screen;

static Screen screen_of(Uint32 window_id)
{
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    if (!window)
        return (Screen){1, 1, 1};

    int points = 1;
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window, &points, NULL);
    SDL_GetWindowSizeInPixels(window, &width, &height);
    return (Screen){(float)width, (float)height, (float)width / (float)points};
}

static float distance(SDL_FPoint a, SDL_FPoint b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static void report(MwPointer *pointer, MwInputType type, SDL_FPoint at, MwInputQueue *queue)
{
    MwInputEvent event = {.type = type, .x = at.x, .y = at.y, .touch = pointer->touch};
    if (type == MW_INPUT_DRAG) {
        event.dx = at.x - pointer->last.x;
        event.dy = at.y - pointer->last.y;
    }
    pointer->last = at;
    mw_input_queue_push(queue, event);
}

static bool is_held(const MwPointer *pointer)
{
    return pointer->gesture == MW_GESTURE_PRESS || pointer->gesture == MW_GESTURE_DRAG;
}

static void begin(MwPointer *pointer, SDL_FPoint at, bool touch, MwInputQueue *queue)
{
    if (is_held(pointer))
        report(pointer, MW_INPUT_UP, pointer->last, queue);
    pointer->gesture = MW_GESTURE_PRESS;
    pointer->touch = touch;
    report(pointer, MW_INPUT_DOWN, at, queue);
}

static void move(MwPointer *pointer, SDL_FPoint at, float slack, MwInputQueue *queue)
{
    if (pointer->gesture == MW_GESTURE_PRESS && distance(at, pointer->last) > slack)
        pointer->gesture = MW_GESTURE_DRAG;
    if (pointer->gesture == MW_GESTURE_DRAG)
        report(pointer, MW_INPUT_DRAG, at, queue);
}

static void finish(MwPointer *pointer, SDL_FPoint at, MwInputQueue *queue)
{
    if (is_held(pointer))
        report(pointer, MW_INPUT_UP, at, queue);
    if (pointer->gesture == MW_GESTURE_PRESS)
        report(pointer, MW_INPUT_TAP, at, queue);
    pointer->gesture = MW_GESTURE_NONE;
}

static void mouse_motion(MwPointer *pointer, const SDL_MouseMotionEvent *event, MwInputQueue *queue)
{
    float density = screen_of(event->windowID).density;
    SDL_FPoint at = {(float)event->x * density, (float)event->y * density};
    pointer->mouse = at;
    if (pointer->gesture == MW_GESTURE_NONE)
        mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_HOVER, .x = at.x, .y = at.y});
    else if (!pointer->touch)
        move(pointer, at, MOUSE_SLACK * density, queue);
}

static void mouse_button(MwPointer *pointer, const SDL_MouseButtonEvent *event, MwInputQueue *queue)
{
    if (event->button != SDL_BUTTON_LEFT || pointer->finger_count > 0)
        return;

    float density = screen_of(event->windowID).density;
    pointer->mouse = (SDL_FPoint){(float)event->x * density, (float)event->y * density};
    if (event->type == SDL_MOUSEBUTTONDOWN)
        begin(pointer, pointer->mouse, false, queue);
    else
        finish(pointer, pointer->mouse, queue);
}

static void mouse_wheel(MwPointer *pointer, const SDL_MouseWheelEvent *event, MwInputQueue *queue)
{
    if (event->preciseY == 0)
        return;
    mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_WHEEL,
                                              .x = pointer->mouse.x,
                                              .y = pointer->mouse.y,
                                              .dy = event->preciseY});
}

// Reports how the pair of fingers changed when one went `from` `to` while the `other` stayed.
static void pinch(SDL_FPoint from, SDL_FPoint to, SDL_FPoint other, MwInputQueue *queue)
{
    float before = fmaxf(distance(from, other), 1);
    float after = fmaxf(distance(to, other), 1);
    mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_PINCH,
                                              .x = (to.x + other.x) / 2,
                                              .y = (to.y + other.y) / 2,
                                              .dx = (to.x - from.x) / 2,
                                              .dy = (to.y - from.y) / 2,
                                              .scale = after / before,
                                              .touch = true});
}

static void finger_down(MwPointer *pointer, MwFinger finger, MwInputQueue *queue)
{
    if (pointer->finger_count == 2)
        return;

    pointer->fingers[pointer->finger_count++] = finger;
    if (pointer->finger_count == 1) {
        begin(pointer, finger.at, true, queue);
        return;
    }
    if (is_held(pointer))
        report(pointer, MW_INPUT_UP, pointer->last, queue);
    pointer->gesture = MW_GESTURE_PINCH;
}

static void finger(MwPointer *pointer, const SDL_TouchFingerEvent *event, MwInputQueue *queue)
{
    // A laptop's touch pad reports fingers too, but they drive the mouse and have no window.
    if (event->windowID == 0)
        return;

    Screen screen = screen_of(event->windowID);
    SDL_FPoint at = {event->x * screen.width, event->y * screen.height};
    if (event->type == SDL_FINGERDOWN) {
        finger_down(pointer, (MwFinger){event->fingerId, at}, queue);
        return;
    }

    int index = 0;
    while (index < pointer->finger_count && pointer->fingers[index].id != event->fingerId)
        index++;
    if (index == pointer->finger_count)
        return;

    MwFinger *own = &pointer->fingers[index];
    const MwFinger *other = &pointer->fingers[1 - index];
    if (event->type == SDL_FINGERUP) {
        *own = *other;
        if (--pointer->finger_count == 0)
            finish(pointer, at, queue);
        return;
    }
    if (pointer->finger_count == 2)
        pinch(own->at, at, other->at, queue);
    else
        move(pointer, at, FINGER_SLACK * screen.density, queue);
    own->at = at;
}

void mw_pointer_handle(MwPointer *pointer, const SDL_Event *event, MwInputQueue *queue)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        mouse_motion(pointer, &event->motion, queue);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        mouse_button(pointer, &event->button, queue);
        break;
    case SDL_MOUSEWHEEL:
        mouse_wheel(pointer, &event->wheel, queue);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        finger(pointer, &event->tfinger, queue);
        break;
    default:
        break;
    }
}
