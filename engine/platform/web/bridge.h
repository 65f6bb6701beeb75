// The calls between the engine and its page, whose side is game/ports/web/.
#ifndef MW_PLATFORM_WEB_BRIDGE_H
#define MW_PLATFORM_WEB_BRIDGE_H

#include <stdbool.h>
#include <stdint.h>

// The page supplies these, in imports.js.

char *mw_js_ask(const char *request);
void mw_js_copy(const char *text);
bool mw_js_has_gpu(void);
bool mw_js_is_fullscreen(void);
int mw_js_kind(const char *path); // of one of the game's own files
double mw_js_now(void);           // in milliseconds
void mw_js_set_fullscreen(bool fullscreen);
void mw_js_show(const uint8_t *rgba, int width, int height);

// The page calls these.

// Runs a frame. Gives -1 if there is to be another, and else the exit status.
int mw_page_frame(void);
void mw_page_drop(const char *path);
void mw_page_paste(const char *text);
void mw_page_set_hidden(bool hidden);

#endif
