#include "input/input.h"

#include "input/keyboard.h"
#include "input/pads.h"
#include "input/pointer.h"
#include "input/queue.h"
#include "platform/system.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct MwInput {
    MwInputQueue queue;
    MwKeyboard keyboard;
    MwPointer pointer;
    MwPads pads;
    bool has_pads;
    SDL_Rect typing_place;
};

MwInput *mw_input_open(MwError *error)
{
    // The pointer reads both devices itself, and would hear each touch or click twice.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    // Or text being composed would be cut at 31 bytes.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");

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

static void handle_window(MwInput *input, const SDL_WindowEvent *window)
{
    switch (window->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        push(input, MW_INPUT_FOCUS, NULL);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        mw_pointer_cancel(&input->pointer, &input->queue);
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
    case SDL_WINDOWEVENT:
        handle_window(input, &event->window);
        break;
    case SDL_DROPFILE:
        mw_platform_use_slashes(event->drop.file);
        push(input, MW_INPUT_DROP, event->drop.file);
        break;
    default:
        mw_keyboard_handle(&input->keyboard, event, &input->queue);
        mw_pointer_handle(&input->pointer, event, &input->queue);
        mw_pads_handle(&input->pads, event, &input->queue);
        break;
    }
}

void mw_input_pump(MwInput *input)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (input)
            handle(input, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
        else if (event.type == SDL_TEXTEDITING_EXT)
            SDL_free(event.editExt.text);
    }
    if (input)
        mw_pads_keep_screen_on(&input->pads, SDL_GetTicks64());
}

bool mw_input_next(MwInput *input, MwInputEvent *event)
{
    return mw_input_queue_pop(&input->queue, event);
}

void mw_input_set_typing(MwInput *input, bool typing)
{
    input->typing_place = (SDL_Rect){0};
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void mw_input_place_typing(MwInput *input, int x, int y, int width, int height)
{
    // Telling the input method is a message to another process, too dear for every frame.
    SDL_Rect place = {x, y, width, height};
    if (!SDL_RectEquals(&place, &input->typing_place))
        SDL_SetTextInputRect(&place);
    input->typing_place = place;
}

void mw_input_copy(const char *text)
{
    SDL_SetClipboardText(text);
}

bool mw_input_label(const MwInput *input, const char *control, int pad,
                    char label[MW_INPUT_NAME_SIZE])
{
    const char *found = NULL;
    if (strncmp(control, "key:", 4) == 0)
        found = mw_keyboard_label(control + 4);
    else if (strncmp(control, "pad:", 4) == 0)
        found = mw_pads_label(input ? &input->pads : &(MwPads){0}, control + 4, pad);
    if (found)
        snprintf(label, MW_INPUT_NAME_SIZE, "%s", found);
    return found != NULL;
}
