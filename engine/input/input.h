// Everything the player does, as one queue of events.
//
// Keys, pad buttons and stick directions are all *controls*, which are pressed and released and
// have lasting names such as "key:W", "pad:a" and "pad:leftx-"; scripts bind those to actions. The
// mouse and the touch screen are one *pointer*, which taps, drags and zooms. Nothing is polled, so
// a press that starts and ends inside one frame still arrives.
#ifndef MW_INPUT_INPUT_H
#define MW_INPUT_INPUT_H

#include "base/error.h"

#include <stddef.h>

enum {
    MW_INPUT_PADS = 8,       // Pads beyond these are ignored.
    MW_INPUT_NAME_SIZE = 48, // Room for any control's name or label.
};

typedef enum MwInputType {
    MW_INPUT_PRESS,    // `text` names the control; `pad`, `repeat`, `alt`, `ctrl`, `shift`
    MW_INPUT_RELEASE,  // `text`, `pad`
    MW_INPUT_TEXT,     // `text` was typed or pasted
    MW_INPUT_COMPOSE,  // an input method is composing `text`, with a `caret`; "" when it stops
    MW_INPUT_HOVER,    // the mouse moved to `x`, `y` with its left button up; `right`, `middle`
    MW_INPUT_DOWN,     // the pointer went down at `x`, `y`; `touch`
    MW_INPUT_DRAG,     // it moved by `dx`, `dy` to `x`, `y`, too far to be a tap; `touch`
    MW_INPUT_UP,       // it lifted, or a second finger took over; `x`, `y`, `touch`
    MW_INPUT_TAP,      // it lifted where it went down; follows the MW_INPUT_UP
    MW_INPUT_PINCH,    // two fingers around `x`, `y` spread by `scale` and moved by `dx`, `dy`
    MW_INPUT_WHEEL,    // the wheel turned `dy` notches away from the player, at `x`, `y`
    MW_INPUT_PLUG,     // pad number `pad`, called `text`, arrived
    MW_INPUT_UNPLUG,   // `pad` left, after releasing all that it held
    MW_INPUT_FOCUS,    // the window gained the keyboard
    MW_INPUT_BLUR,     // the window lost the keyboard
    MW_INPUT_MINIMISE, // the window cannot be seen until the next MW_INPUT_EXPOSE
    MW_INPUT_EXPOSE,   // the window was resized, restored or uncovered, and needs drawing
    MW_INPUT_DROP,     // the file or folder `text` was dropped on the window
} MwInputType;

// Positions are in the desktop's units, from the window's top left.
typedef struct MwInputEvent {
    MwInputType type;
    const char *text; // NULL unless the type has one
    int pad;          // counts from 1; 0 is the keyboard
    int caret;        // how many code points of `text` are before it; -1 if that is not known
    float x, y, dx, dy, scale;
    bool touch, repeat, alt, ctrl, shift;
    bool right, middle; // That button of the mouse is held. Pressing or releasing one is a hover.
} MwInputEvent;

typedef struct MwInput MwInput;

// Starts listening. It needs no window, and a machine without pad support is no error.
MwInput *mw_input_open(MwError *error);

// Accepts NULL.
void mw_input_close(MwInput *input);

// Moves all of SDL's events into the queue, or throws them away if `input` is NULL.
void mw_input_pump(MwInput *input);

// Takes the oldest event, or returns false. Its text lasts until the next call.
bool mw_input_next(MwInput *input, MwInputEvent *event);

// Turns typing on or off: while on, MW_INPUT_TEXT arrives and an on-screen keyboard may show.
void mw_input_set_typing(MwInput *input, bool typing);

// Says where the text goes, for an input method to show its choices beside it.
void mw_input_place_typing(MwInput *input, int x, int y, int width, int height);

// Puts text on the clipboard.
void mw_input_copy(const char *text);

// Writes what is printed on a control: "Z" for "key:W" on a French keyboard, "Cross" for "pad:a"
// if `pad` is a PlayStation's. Returns false if no control has that name. `input` may be NULL.
bool mw_input_label(const MwInput *input, const char *control, int pad,
                    char label[MW_INPUT_NAME_SIZE]);

#endif
