#include "input/pads.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// A stick counts once it is this far out, and goes on counting until it is back within REST; the
// gap keeps a shaky thumb from chattering.
static const float PUSHED = 0.5F;
static const float REST = 0.35F;

// An axis counts when it carries this share of the push: the sine of 22.5 degrees, which cuts the
// circle into eight equal directions. Once it counts, it holds on for four degrees more.
static const float SHARE = 0.383F;
static const float SHARE_HELD = 0.317F;

typedef struct Label {
    const char *name, *xbox, *playstation, *nintendo;
} Label;

static const Label LABELS[] = {
    {"a", "A", "Cross", "A"},
    {"b", "B", "Circle", "B"},
    {"x", "X", "Square", "X"},
    {"y", "Y", "Triangle", "Y"},
    {"back", "Back", "Share", "Minus"},
    {"start", "Start", "Options", "Plus"},
    {"guide", "Guide", "PS", "Home"},
    {"leftshoulder", "LB", "L1", "L"},
    {"rightshoulder", "RB", "R1", "R"},
    {"lefttrigger+", "LT", "L2", "ZL"},
    {"righttrigger+", "RT", "R2", "ZR"},
    {"leftstick", "LS", "L3", "LS"},
    {"rightstick", "RS", "R3", "RS"},
    {"dpup", "D-pad up", NULL, NULL},
    {"dpdown", "D-pad down", NULL, NULL},
    {"dpleft", "D-pad left", NULL, NULL},
    {"dpright", "D-pad right", NULL, NULL},
    {"lefty-", "Stick up", NULL, NULL},
    {"lefty+", "Stick down", NULL, NULL},
    {"leftx-", "Stick left", NULL, NULL},
    {"leftx+", "Stick right", NULL, NULL},
    {"righty-", "Right stick up", NULL, NULL},
    {"righty+", "Right stick down", NULL, NULL},
    {"rightx-", "Right stick left", NULL, NULL},
    {"rightx+", "Right stick right", NULL, NULL},
};

static void report(int number, const char *name, const char *sign, bool down, MwInputQueue *queue)
{
    char control[MW_INPUT_NAME_SIZE];
    snprintf(control, sizeof control, "pad:%s%s", name, sign);
    MwInputType type = down ? MW_INPUT_PRESS : MW_INPUT_RELEASE;
    mw_input_queue_push(queue, (MwInputEvent){.type = type, .text = control, .pad = number});
}

static void set_button(MwPads *pads, int slot, int button, bool down, MwInputQueue *queue)
{
    MwPad *pad = &pads->slots[slot];
    if (button >= SDL_CONTROLLER_BUTTON_MAX || pad->buttons[button] == down)
        return;
    pad->buttons[button] = down;
    report(slot + 1, SDL_GameControllerGetStringForButton(button), "", down, queue);
}

static void set_lean(MwPads *pads, int slot, int axis, int lean, MwInputQueue *queue)
{
    int *old = &pads->slots[slot].leans[axis];
    if (*old == lean)
        return;

    const char *name = SDL_GameControllerGetStringForAxis(axis);
    if (*old)
        report(slot + 1, name, *old < 0 ? "-" : "+", false, queue);
    if (lean)
        report(slot + 1, name, lean < 0 ? "-" : "+", true, queue);
    *old = lean;
}

// Which way `axis` leans, given the `other` axis of its stick. A trigger is its own other.
static int lean_of(const MwPad *pad, int axis, int other)
{
    float along = pad->axes[axis];
    float push = hypotf(along, other == axis ? 0 : pad->axes[other]);
    bool held = pad->leans[axis] || pad->leans[other];
    if (push < (held ? REST : PUSHED))
        return 0;
    if (fabsf(along) < push * (pad->leans[axis] ? SHARE_HELD : SHARE))
        return 0;
    return along < 0 ? -1 : 1;
}

static void set_axis(MwPads *pads, int slot, int axis, Sint16 value, MwInputQueue *queue)
{
    if (axis >= SDL_CONTROLLER_AXIS_MAX)
        return;

    MwPad *pad = &pads->slots[slot];
    int other = axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT ? axis ^ 1 : axis;
    pad->axes[axis] = (float)value / SDL_JOYSTICK_AXIS_MAX;
    int lean = lean_of(pad, axis, other);
    int other_lean = lean_of(pad, other, axis);
    set_lean(pads, slot, axis, lean, queue);
    set_lean(pads, slot, other, other_lean, queue);
}

static int slot_of(const MwPads *pads, SDL_JoystickID instance)
{
    for (int slot = 0; slot < MW_INPUT_PADS; slot++)
        if (pads->slots[slot].controller && pads->slots[slot].instance == instance)
            return slot;
    return -1;
}

// The free slot that this model had before, else the first free one, so that another pad can stand
// in for one whose battery ran out.
static int free_slot(const MwPads *pads, SDL_JoystickGUID model)
{
    int first = -1;
    for (int slot = 0; slot < MW_INPUT_PADS; slot++) {
        const MwPad *pad = &pads->slots[slot];
        if (pad->controller)
            continue;
        if (memcmp(&pad->model, &model, sizeof model) == 0)
            return slot;
        if (first < 0)
            first = slot;
    }
    return first;
}

static void plug(MwPads *pads, int device, MwInputQueue *queue)
{
    SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(device);
    SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device);
    int slot = free_slot(pads, model);
    if (slot < 0 || slot_of(pads, instance) >= 0)
        return;

    SDL_GameController *controller = SDL_GameControllerOpen(device);
    if (!controller)
        return;
    pads->slots[slot] = (MwPad){.controller = controller, .instance = instance, .model = model};
    const char *name = SDL_GameControllerName(controller);
    mw_input_queue_push(
        queue, (MwInputEvent){.type = MW_INPUT_PLUG, .text = name ? name : "", .pad = slot + 1});
}

static void unplug(MwPads *pads, int slot, MwInputQueue *queue)
{
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        set_button(pads, slot, button, false, queue);
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        set_lean(pads, slot, axis, 0, queue);
    SDL_GameControllerClose(pads->slots[slot].controller);
    pads->slots[slot].controller = NULL;
    mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_UNPLUG, .pad = slot + 1});
}

void mw_pads_handle(MwPads *pads, const SDL_Event *event, MwInputQueue *queue)
{
    int slot = -1;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug(pads, event->cdevice.which, queue);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        slot = slot_of(pads, event->cdevice.which);
        if (slot >= 0)
            unplug(pads, slot, queue);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        slot = slot_of(pads, event->cbutton.which);
        if (slot >= 0)
            set_button(pads, slot, event->cbutton.button, event->cbutton.state, queue);
        break;
    case SDL_CONTROLLERAXISMOTION:
        slot = slot_of(pads, event->caxis.which);
        if (slot >= 0)
            set_axis(pads, slot, event->caxis.axis, event->caxis.value, queue);
        break;
    default:
        break;
    }
}

const char *mw_pads_label(const MwPads *pads, const char *name, int pad)
{
    SDL_GameControllerType type = SDL_CONTROLLER_TYPE_UNKNOWN;
    if (pad >= 1 && pad <= MW_INPUT_PADS && pads->slots[pad - 1].controller)
        type = SDL_GameControllerGetType(pads->slots[pad - 1].controller);
    bool playstation = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                       type == SDL_CONTROLLER_TYPE_PS5;
    bool nintendo = type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;

    for (size_t i = 0; i < SDL_arraysize(LABELS); i++) {
        const Label *label = &LABELS[i];
        if (strcmp(label->name, name) != 0)
            continue;
        if (playstation && label->playstation)
            return label->playstation;
        return nintendo && label->nintendo ? label->nintendo : label->xbox;
    }
    // Paddles and other rare buttons go by SDL's names.
    return SDL_GameControllerGetStringForButton(SDL_GameControllerGetButtonFromString(name));
}

void mw_pads_close(MwPads *pads)
{
    for (int slot = 0; slot < MW_INPUT_PADS; slot++)
        if (pads->slots[slot].controller)
            SDL_GameControllerClose(pads->slots[slot].controller);
    *pads = (MwPads){0};
}
