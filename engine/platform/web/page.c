// Questions for the page, and what it reports that SDL does not notice.
#include "platform/page.h"

#include "bridge.h"

#include <SDL.h>

char *mw_page_ask(const char *request)
{
    return mw_js_ask(request);
}

void mw_page_drop(const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    if (SDL_PushEvent(&event) <= 0)
        SDL_free(event.drop.file);
}

void mw_page_paste(const char *text)
{
    while (*text && SDL_IsTextInputActive()) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        size_t taken = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        if (taken == 0)
            return;
        SDL_PushEvent(&event);
        text += taken;
    }
}

void mw_page_set_hidden(bool hidden)
{
    Uint8 change = hidden ? SDL_WINDOWEVENT_MINIMIZED : SDL_WINDOWEVENT_RESTORED;
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = change}});
}
