#include "input/keyboard.h"

#include <stdio.h>
#include <string.h>

// SDL has no name for some keys, such as the one between Left Shift and Z on ISO keyboards.
#define NUMBERED "Scancode "

static void name_control(SDL_Scancode scancode, char control[MW_INPUT_NAME_SIZE])
{
    const char *name = SDL_GetScancodeName(scancode);
    if (*name)
        snprintf(control, MW_INPUT_NAME_SIZE, "key:%s", name);
    else
        snprintf(control, MW_INPUT_NAME_SIZE, "key:" NUMBERED "%d", (int)scancode);
}

static SDL_Scancode scancode_named(const char *name)
{
    if (strncmp(name, NUMBERED, strlen(NUMBERED)) != 0)
        return SDL_GetScancodeFromName(name);
    char *end;
    long number = SDL_strtol(name + strlen(NUMBERED), &end, 10);
    bool valid = !*end && number > 0 && number < SDL_NUM_SCANCODES;
    return valid ? (SDL_Scancode)number : SDL_SCANCODE_UNKNOWN;
}

// A shortcut goes by the letter on the key, or by its place on a layout that lacks the letter.
static bool is_paste(SDL_Keysym key)
{
    bool has_v = SDL_GetScancodeFromKey(SDLK_v) != SDL_SCANCODE_UNKNOWN;
    return has_v ? key.sym == SDLK_v : key.scancode == SDL_SCANCODE_V;
}

static void type(const char *text, MwInputQueue *queue)
{
    mw_input_queue_push(queue, (MwInputEvent){.type = MW_INPUT_TEXT, .text = text});
}

// The caret goes after the part that the input method has selected.
static void compose(const char *text, int start, int length, MwInputQueue *queue)
{
    int caret = start < 0 ? -1 : start + SDL_max(length, 0);
    mw_input_queue_push(queue,
                        (MwInputEvent){.type = MW_INPUT_COMPOSE, .text = text, .caret = caret});
}

static void handle_key(MwKeyboard *keyboard, const SDL_KeyboardEvent *key, MwInputQueue *queue)
{
    char control[MW_INPUT_NAME_SIZE];
    name_control(key->keysym.scancode, control);
    MwInputEvent event = {
        .type = key->type == SDL_KEYDOWN ? MW_INPUT_PRESS : MW_INPUT_RELEASE,
        .text = control,
        .repeat = key->repeat,
        .alt = key->keysym.mod & KMOD_ALT,
        .ctrl = key->keysym.mod & (KMOD_CTRL | KMOD_GUI),
        .shift = key->keysym.mod & KMOD_SHIFT,
    };
    if (key->keysym.scancode != SDL_SCANCODE_UNKNOWN)
        mw_input_queue_push(queue, event);

    // Ctrl with Alt is how Windows reports AltGr, which does type.
    bool prints = !(key->keysym.sym & SDLK_SCANCODE_MASK);
    keyboard->shortcut = event.type == MW_INPUT_PRESS && event.ctrl && !event.alt && prints;
    if (keyboard->shortcut && is_paste(key->keysym) && SDL_IsTextInputActive()) {
        char *clipboard = SDL_GetClipboardText();
        type(clipboard, queue);
        SDL_free(clipboard);
    }
}

void mw_keyboard_handle(MwKeyboard *keyboard, const SDL_Event *event, MwInputQueue *queue)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(keyboard, &event->key, queue);
        break;
    case SDL_TEXTINPUT:
        if (!keyboard->shortcut)
            type(event->text.text, queue);
        break;
    case SDL_TEXTEDITING:
        compose(event->edit.text, event->edit.start, event->edit.length, queue);
        break;
    case SDL_TEXTEDITING_EXT:
        compose(event->editExt.text, event->editExt.start, event->editExt.length, queue);
        break;
    default:
        break;
    }
}

const char *mw_keyboard_label(const char *name)
{
    SDL_Scancode scancode = scancode_named(name);
    if (scancode == SDL_SCANCODE_UNKNOWN)
        return NULL;
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return *printed ? printed : name;
}
