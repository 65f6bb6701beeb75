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

// How long after a pad's last use the screensaver may start counting, in milliseconds.
static const Uint64 WAKEFUL = 60000;

typedef enum Make {
    XBOX,
    PLAYSTATION,
    NINTENDO,
    LEFT_JOY_CON, // Alone, a Joy-Con is held sideways.
    RIGHT_JOY_CON,
    MAKES,
} Make;

typedef struct Label {
    const char *name;
    const char *printed[MAKES]; // NULL where it is as on an Xbox's
} Label;

static const Label LABELS[] = {
    {"a", {"A", "Cross", "A", "Right", "X"}},
    {"b", {"B", "Circle", "B", "Down", "A"}},
    {"x", {"X", "Square", "X", "Up", "Y"}},
    {"y", {"Y", "Triangle", "Y", "Left", "B"}},
    {"back", {"Back", "Share", "Minus"}},
    {"start", {"Start", "Options", "Plus", "Minus", "Plus"}},
    {"guide", {"Guide", "PS", "Home", "Capture", "Home"}},
    {"leftshoulder", {"LB", "L1", "L", "SL", "SL"}},
    {"rightshoulder", {"RB", "R1", "R", "SR", "SR"}},
    {"lefttrigger+", {"LT", "L2", "ZL"}},
    {"righttrigger+", {"RT", "R2", "ZR"}},
    {"leftstick", {"LS", "L3"}},
    {"rightstick", {"RS", "R3"}},
    {"dpup", {"D-pad up"}},
    {"dpdown", {"D-pad down"}},
    {"dpleft", {"D-pad left"}},
    {"dpright", {"D-pad right"}},
    {"lefty-", {"Stick up"}},
    {"lefty+", {"Stick down"}},
    {"leftx-", {"Stick left"}},
    {"leftx+", {"Stick right"}},
    {"righty-", {"Right stick up"}},
    {"righty+", {"Right stick down"}},
    {"rightx-", {"Right stick left"}},
    {"rightx+", {"Right stick right"}},
};

static void report(MwPads *pads, int slot, const char *name, const char *sign, bool down,
                   MwInputQueue *queue)
{
    char control[MW_INPUT_NAME_SIZE];
    snprintf(control, sizeof control, "pad:%s%s", name, sign);
    MwInputType type = down ? MW_INPUT_PRESS : MW_INPUT_RELEASE;
    mw_input_queue_push(queue, (MwInputEvent){.type = type, .text = control, .pad = slot + 1});
    pads->used = true;
}

static void set_button(MwPads *pads, int slot, int button, bool down, MwInputQueue *queue)
{
    MwPad *pad = &pads->slots[slot];
    if (button >= SDL_CONTROLLER_BUTTON_MAX || pad->buttons[button] == down)
        return;
    pad->buttons[button] = down;
    report(pads, slot, SDL_GameControllerGetStringForButton(button), "", down, queue);
}

static void set_lean(MwPads *pads, int slot, int axis, int lean, MwInputQueue *queue)
{
    int *old = &pads->slots[slot].leans[axis];
    if (*old == lean)
        return;

    const char *name = SDL_GameControllerGetStringForAxis(axis);
    if (*old)
        report(pads, slot, name, *old < 0 ? "-" : "+", false, queue);
    if (lean)
        report(pads, slot, name, lean < 0 ? "-" : "+", true, queue);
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

void mw_pads_keep_screen_on(MwPads *pads, Uint64 now)
{
    if (pads->used) {
        pads->awake_until = now + WAKEFUL;
        SDL_DisableScreenSaver();
    } else if (pads->awake_until && now > pads->awake_until) {
        pads->awake_until = 0;
        SDL_EnableScreenSaver();
    }
    pads->used = false;
}

static Make make_of(const MwPads *pads, int pad)
{
    if (pad < 1 || pad > MW_INPUT_PADS || !pads->slots[pad - 1].controller)
        return XBOX;
    switch (SDL_GameControllerGetType(pads->slots[pad - 1].controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return NINTENDO;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        return LEFT_JOY_CON;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        return RIGHT_JOY_CON;
    default:
        return XBOX;
    }
}

const char *mw_pads_label(const MwPads *pads, const char *name, int pad)
{
    Make make = make_of(pads, pad);
    for (size_t i = 0; i < SDL_arraysize(LABELS); i++) {
        const char *const *printed = LABELS[i].printed;
        if (strcmp(LABELS[i].name, name) == 0)
            return printed[make] ? printed[make] : printed[XBOX];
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
