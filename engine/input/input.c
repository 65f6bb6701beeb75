#include "input/input.h"

#include "input/pads.h"
#include "input/pointer.h"
#include "input/queue.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct MwInput {
    MwInputQueue queue;
    MwPointer pointer;
    MwPads pads;
    bool has_pads;
};

MwInput *mw_input_open(MwError *error)
{
    // The pointer reads both devices itself, and would hear each touch or click twice.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");

    MwInput *input = calloc(1, sizeof *input);
    if (!input) {
        mw_error_set(error, "cannot read input: out of memory");
        return NULL;
    }
    if (SDL_InitSubSystem(SDL_INIT_EVENTS) != 0) {
        mw_error_set(error, "cannot read input: %s", SDL_GetError());
        free(input);
        return NULL;
    }
    input->has_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    SDL_StopTextInput();
    return input;
}

void mw_input_close(MwInput *input)
{
    if (!input)
        return;
    mw_pads_close(&input->pads);
    if (input->has_pads)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    mw_input_queue_free(&input->queue);
    free(input);
}

static void push(MwInput *input, MwInputType type, const char *text)
{
    mw_input_queue_push(&input->queue, (MwInputEvent){.type = type, .text = text});
}

static void handle_key(MwInput *input, const SDL_KeyboardEvent *key)
{
    const char *name = SDL_GetScancodeName(key->keysym.scancode);
    if (!*name)
        return;

    char control[MW_INPUT_NAME_SIZE];
    snprintf(control, sizeof control, "key:%s", name);
    MwInputEvent event = {
        .type = key->type == SDL_KEYDOWN ? MW_INPUT_PRESS : MW_INPUT_RELEASE,
        .text = control,
        .repeat = key->repeat,
        .alt = key->keysym.mod & KMOD_ALT,
        .ctrl = key->keysym.mod & (KMOD_CTRL | KMOD_GUI),
        .shift = key->keysym.mod & KMOD_SHIFT,
    };
    mw_input_queue_push(&input->queue, event);

    // Shortcuts go by the letter on the key, not by its place.
    bool paste = event.type == MW_INPUT_PRESS && event.ctrl && key->keysym.sym == SDLK_v;
    if (paste && SDL_IsTextInputActive()) {
        char *clipboard = SDL_GetClipboardText();
        push(input, MW_INPUT_TEXT, clipboard);
        SDL_free(clipboard);
    }
}

static void handle_window(MwInput *input, const SDL_WindowEvent *window)
{
    switch (window->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        push(input, MW_INPUT_FOCUS, NULL);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        push(input, MW_INPUT_BLUR, NULL);
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
        push(input, MW_INPUT_MINIMISE, NULL);
        break;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        push(input, MW_INPUT_EXPOSE, NULL);
        break;
    default:
        break;
    }
}

static void handle(MwInput *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(input, &event->key);
        break;
    case SDL_TEXTINPUT:
        push(input, MW_INPUT_TEXT, event->text.text);
        break;
    case SDL_WINDOWEVENT:
        handle_window(input, &event->window);
        break;
    case SDL_DROPFILE:
        push(input, MW_INPUT_DROP, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        mw_pointer_handle(&input->pointer, event, &input->queue);
        mw_pads_handle(&input->pads, event, &input->queue);
        break;
    }
}

void mw_input_pump(MwInput *input)
{
    SDL_Event event;
    while (SDL_PollEvent(&event))
        if (input)
            handle(input, &event);
}

bool mw_input_next(MwInput *input, MwInputEvent *event)
{
    return mw_input_queue_pop(&input->queue, event);
}

void mw_input_set_typing(bool typing)
{
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void mw_input_copy(const char *text)
{
    SDL_SetClipboardText(text);
}

static const char *key_label(const char *name)
{
    SDL_Scancode scancode = SDL_GetScancodeFromName(name);
    if (scancode == SDL_SCANCODE_UNKNOWN)
        return NULL;
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    return *printed ? printed : name;
}

bool mw_input_label(const MwInput *input, const char *control, int pad,
                    char label[MW_INPUT_NAME_SIZE])
{
    const char *found = NULL;
    if (strncmp(control, "key:", 4) == 0)
        found = key_label(control + 4);
    else if (strncmp(control, "pad:", 4) == 0)
        found = mw_pads_label(input ? &input->pads : &(MwPads){0}, control + 4, pad);
    if (found)
        snprintf(label, MW_INPUT_NAME_SIZE, "%s", found);
    return found != NULL;
}
