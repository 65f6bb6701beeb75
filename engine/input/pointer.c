#include "input/pointer.h"

#include <math.h>

// How far a tap may wander, in the desktop's units. A finger is less steady than a mouse.
static const float MOUSE_SLACK = 6;
static const float FINGER_SLACK = 14;

// A finger on the glass trembles. One that has been silent for so many milliseconds may be gone.
static const Uint32 SILENCE = 1000;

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

void mw_pointer_cancel(MwPointer *pointer, MwInputQueue *queue)
{
    if (is_held(pointer))
        report(pointer, MW_INPUT_UP, pointer->last, queue);
    pointer->gesture = MW_GESTURE_NONE;
    pointer->finger_count = 0;
}

static void begin(MwPointer *pointer, SDL_FPoint at, bool touch, MwInputQueue *queue)
{
    mw_pointer_cancel(pointer, queue);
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

// When a Wayland desktop takes a touch for a gesture of its own, SDL never says that it lifted.
static void forget_silent_fingers(MwPointer *pointer, Uint32 now, MwInputQueue *queue)
{
    for (int i = 0; i < pointer->finger_count; i++)
        if (now - pointer->fingers[i].heard > SILENCE)
            mw_pointer_cancel(pointer, queue);
}

static void hover(const MwPointer *pointer, MwInputQueue *queue)
{
    if (pointer->gesture == MW_GESTURE_NONE)
        mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_HOVER,
                                                  .x = pointer->mouse.x,
                                                  .y = pointer->mouse.y,
                                                  .right = pointer->right,
                                                  .middle = pointer->middle});
}

static void mouse_motion(MwPointer *pointer, const SDL_MouseMotionEvent *event, MwInputQueue *queue)
{
    forget_silent_fingers(pointer, event->timestamp, queue);
    SDL_FPoint at = {(float)event->x, (float)event->y};
    pointer->mouse = at;
    pointer->right = event->state & SDL_BUTTON_RMASK;
    pointer->middle = event->state & SDL_BUTTON_MMASK;
    hover(pointer, queue);
    if (!pointer->touch)
        move(pointer, at, MOUSE_SLACK, queue);
}

static void mouse_button(MwPointer *pointer, const SDL_MouseButtonEvent *event, MwInputQueue *queue)
{
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    pointer->mouse = (SDL_FPoint){(float)event->x, (float)event->y};
    if (event->button == SDL_BUTTON_RIGHT || event->button == SDL_BUTTON_MIDDLE) {
        *(event->button == SDL_BUTTON_RIGHT ? &pointer->right : &pointer->middle) = down;
        hover(pointer, queue);
    } else if (event->button == SDL_BUTTON_LEFT && down) {
        begin(pointer, pointer->mouse, false, queue);
    } else if (event->button == SDL_BUTTON_LEFT && !pointer->touch) {
        finish(pointer, pointer->mouse, queue);
    }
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

static int finger_index(const MwPointer *pointer, SDL_FingerID id)
{
    for (int i = 0; i < pointer->finger_count; i++)
        if (pointer->fingers[i].id == id)
            return i;
    return -1;
}

static void finger_down(MwPointer *pointer, MwFinger finger, MwInputQueue *queue)
{
    forget_silent_fingers(pointer, finger.heard, queue);
    if (pointer->finger_count == 0 || finger_index(pointer, finger.id) >= 0) {
        begin(pointer, finger.at, true, queue);
    } else {
        if (is_held(pointer))
            report(pointer, MW_INPUT_UP, pointer->last, queue);
        pointer->gesture = MW_GESTURE_PINCH;
    }
    if (pointer->finger_count < 2)
        pointer->fingers[pointer->finger_count++] = finger;
}

static void finger_up(MwPointer *pointer, int index, SDL_FPoint at, MwInputQueue *queue)
{
    // SDL lifts a finger that it lost only when the next comes down, and at that one's place.
    if (distance(at, pointer->fingers[index].at) > FINGER_SLACK &&
        pointer->gesture == MW_GESTURE_PRESS)
        pointer->gesture = MW_GESTURE_DRAG;
    pointer->fingers[index] = pointer->fingers[1 - index];
    if (--pointer->finger_count == 0)
        finish(pointer, at, queue);
}

// A laptop's touch pad reports fingers too, but they drive the mouse.
static bool is_touch_pad(SDL_TouchID device)
{
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static void finger(MwPointer *pointer, const SDL_TouchFingerEvent *event, MwInputQueue *queue)
{
    SDL_Window *window = SDL_GetWindowFromID(event->windowID);
    if (!window || is_touch_pad(event->touchId))
        return;

    int width, height;
    SDL_GetWindowSize(window, &width, &height);
    SDL_FPoint at = {event->x * (float)width, event->y * (float)height};
    MwFinger finger = {event->fingerId, at, event->timestamp};
    int index = finger_index(pointer, finger.id);
    if (event->type == SDL_FINGERDOWN) {
        finger_down(pointer, finger, queue);
    } else if (index >= 0 && event->type == SDL_FINGERUP) {
        finger_up(pointer, index, at, queue);
    } else if (index >= 0) {
        if (pointer->finger_count == 2)
            pinch(pointer->fingers[index].at, at, pointer->fingers[1 - index].at, queue);
        else
            move(pointer, at, FINGER_SLACK, queue);
        pointer->fingers[index] = finger;
    }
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
