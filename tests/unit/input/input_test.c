#include "input/input.h"

#include <SDL.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct Fixture {
    SDL_Window *window;
    MwInput *input;
} Fixture;

enum {
    TOUCH_PAD = 99
};

// These stand in for SDL's own, which cannot be given a touch pad, a later time or an input method.
static Uint64 time_skipped;
static SDL_Rect typing_place;

SDL_TouchDeviceType SDL_GetTouchDeviceType(SDL_TouchID touchID)
{
    return touchID == TOUCH_PAD ? SDL_TOUCH_DEVICE_INDIRECT_RELATIVE : SDL_TOUCH_DEVICE_DIRECT;
}

Uint64 SDL_GetTicks64(void)
{
    return time_skipped;
}

void SDL_SetTextInputRect(const SDL_Rect *rect)
{
    typing_place = *rect;
}

// Unlike SDL_PushEvent, this leaves the time as it is given.
static void push_now(SDL_Event event)
{
    event.common.timestamp = (Uint32)time_skipped;
    SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0);
}

// Takes the next event that is not about the window's own state.
static bool take(Fixture *fixture, MwInputEvent *event)
{
    mw_input_pump(fixture->input);
    while (mw_input_next(fixture->input, event))
        if (event->type != MW_INPUT_EXPOSE && event->type != MW_INPUT_FOCUS)
            return true;
    return false;
}

static MwInputEvent expect(Fixture *fixture, MwInputType type, const char *text)
{
    MwInputEvent event = {0};
    assert_true(take(fixture, &event));
    assert_int_equal(event.type, type);
    if (text)
        assert_string_equal(event.text, text);
    return event;
}

static void expect_nothing(Fixture *fixture)
{
    MwInputEvent event;
    assert_false(take(fixture, &event));
}

static int open_fixture(void **state)
{
    static Fixture fixture;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Pads that are really plugged in stay out of it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_Init(SDL_INIT_VIDEO);
    fixture.window = SDL_CreateWindow("test", 0, 0, 800, 600, 0);
    fixture.input = mw_input_open(NULL);
    *state = &fixture;
    return fixture.window && fixture.input ? 0 : -1;
}

static int close_fixture(void **state)
{
    Fixture *fixture = *state;
    mw_input_close(fixture->input);
    SDL_DestroyWindow(fixture->window);
    SDL_Quit();
    return 0;
}

static void push_key(Uint32 type, SDL_Scancode scancode, Uint16 modifiers)
{
    SDL_Keysym key = {.scancode = scancode, .sym = SDLK_z, .mod = modifiers};
    SDL_PushEvent(&(SDL_Event){.key = {.type = type, .keysym = key}});
}

static void push_button(Uint32 type, int x, int y)
{
    push_now((SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static void push_motion(int x, int y)
{
    push_now((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

static void push_finger(Fixture *fixture, Uint32 type, SDL_FingerID id, float x, float y)
{
    SDL_TouchFingerEvent finger = {.type = type, .fingerId = id, .x = x / 800, .y = y / 600};
    finger.windowID = SDL_GetWindowID(fixture->window);
    push_now((SDL_Event){.tfinger = finger});
}

static SDL_Joystick *plug(Fixture *fixture, int number)
{
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
    assert_int_equal(expect(fixture, MW_INPUT_PLUG, NULL).pad, number);
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
}

static void lean(SDL_Joystick *pad, Sint16 x, Sint16 y)
{
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
}

static void a_tap_inside_one_frame_arrives_by_its_position(void **state)
{
    push_key(SDL_KEYDOWN, SDL_SCANCODE_W, KMOD_LALT);
    push_key(SDL_KEYUP, SDL_SCANCODE_W, 0);
    assert_true(expect(*state, MW_INPUT_PRESS, "key:W").alt);
    assert_false(expect(*state, MW_INPUT_RELEASE, "key:W").alt);
    expect_nothing(*state);
}

static void a_flood_of_events_keeps_its_order(void **state)
{
    for (int i = 0; i < 1000; i++)
        push_motion(i, 0);
    for (int i = 0; i < 1000; i++)
        assert_int_equal(expect(*state, MW_INPUT_HOVER, NULL).x, i);
}

static void a_click_may_wobble_but_a_drag_is_no_click(void **state)
{
    push_button(SDL_MOUSEBUTTONDOWN, 100, 100);
    push_motion(102, 101);
    push_button(SDL_MOUSEBUTTONUP, 102, 101);
    expect(*state, MW_INPUT_DOWN, NULL);
    expect(*state, MW_INPUT_UP, NULL);
    assert_int_equal(expect(*state, MW_INPUT_TAP, NULL).x, 102);

    push_button(SDL_MOUSEBUTTONDOWN, 100, 100);
    push_motion(103, 100);
    push_motion(130, 90);
    push_button(SDL_MOUSEBUTTONUP, 130, 90);
    expect(*state, MW_INPUT_DOWN, NULL);
    MwInputEvent drag = expect(*state, MW_INPUT_DRAG, NULL);
    assert_true(drag.dx == 30 && drag.dy == -10);
    expect(*state, MW_INPUT_UP, NULL);
    expect_nothing(*state);
}

static void the_other_buttons_are_told_by_hovers(void **state)
{
    push_now((SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    push_now((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_MMASK}});
    push_now((SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_MIDDLE}});
    assert_true(expect(*state, MW_INPUT_HOVER, NULL).right);
    MwInputEvent moved = expect(*state, MW_INPUT_HOVER, NULL);
    assert_true(moved.middle && !moved.right);
    assert_false(expect(*state, MW_INPUT_HOVER, NULL).middle);
    expect_nothing(*state);
}

static void the_wheel_turns_where_the_mouse_is(void **state)
{
    push_motion(40, 50);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -2}});
    expect(*state, MW_INPUT_HOVER, NULL);
    MwInputEvent wheel = expect(*state, MW_INPUT_WHEEL, NULL);
    assert_true(wheel.x == 40 && wheel.y == 50 && wheel.dy == -2);
}

static void a_finger_taps_in_pixels(void **state)
{
    push_finger(*state, SDL_FINGERDOWN, 7, 400, 150);
    push_finger(*state, SDL_FINGERUP, 7, 400, 150);
    expect(*state, MW_INPUT_DOWN, NULL);
    expect(*state, MW_INPUT_UP, NULL);
    MwInputEvent tap = expect(*state, MW_INPUT_TAP, NULL);
    assert_true(tap.touch && tap.x == 400 && tap.y == 150);
}

static void two_fingers_pinch_and_never_tap(void **state)
{
    push_finger(*state, SDL_FINGERDOWN, 1, 200, 300);
    push_finger(*state, SDL_FINGERDOWN, 2, 400, 300);
    push_finger(*state, SDL_FINGERDOWN, 3, 0, 0);
    push_finger(*state, SDL_FINGERMOTION, 2, 600, 300);
    push_finger(*state, SDL_FINGERUP, 1, 200, 300);
    push_finger(*state, SDL_FINGERMOTION, 2, 100, 300);
    push_finger(*state, SDL_FINGERUP, 3, 0, 0);
    push_finger(*state, SDL_FINGERUP, 2, 100, 300);
    expect(*state, MW_INPUT_DOWN, NULL);
    expect(*state, MW_INPUT_UP, NULL);
    MwInputEvent pinch = expect(*state, MW_INPUT_PINCH, NULL);
    assert_true(pinch.scale == 2 && pinch.x == 400 && pinch.dx == 100);
    expect_nothing(*state);
}

static void a_touch_pad_is_no_touch_screen(void **state)
{
    Fixture *fixture = *state;
    SDL_TouchFingerEvent finger = {.type = SDL_FINGERDOWN, .touchId = TOUCH_PAD};
    finger.windowID = SDL_GetWindowID(fixture->window);
    push_now((SDL_Event){.tfinger = finger});
    expect_nothing(fixture);
}

static void the_mouse_outlives_a_finger_that_never_lifts(void **state)
{
    push_finger(*state, SDL_FINGERDOWN, 0, 400, 150);
    push_button(SDL_MOUSEBUTTONDOWN, 10, 10);
    push_button(SDL_MOUSEBUTTONUP, 10, 10);
    expect(*state, MW_INPUT_DOWN, NULL);
    assert_true(expect(*state, MW_INPUT_UP, NULL).touch);
    expect(*state, MW_INPUT_DOWN, NULL);
    expect(*state, MW_INPUT_UP, NULL);
    assert_int_equal(expect(*state, MW_INPUT_TAP, NULL).x, 10);

    push_finger(*state, SDL_FINGERDOWN, 0, 400, 150);
    push_motion(20, 20);
    time_skipped += 5000;
    push_motion(30, 30);
    expect(*state, MW_INPUT_DOWN, NULL);
    expect(*state, MW_INPUT_UP, NULL);
    assert_int_equal(expect(*state, MW_INPUT_HOVER, NULL).x, 30);
}

static void a_touch_after_cancelled_ones_taps_once(void **state)
{
    for (int lost = 1; lost <= 2; lost++) {
        for (int id = 0; id < lost; id++)
            push_finger(*state, SDL_FINGERDOWN, id, 100, 150);
        time_skipped += 5000;
        // As SDL does when a finger comes down that it thought was down.
        push_finger(*state, SDL_FINGERUP, 0, 400, 300);
        push_finger(*state, SDL_FINGERDOWN, 0, 400, 300);
        push_finger(*state, SDL_FINGERUP, 0, 400, 300);
        for (int touches = 0; touches < 2; touches++) {
            expect(*state, MW_INPUT_DOWN, NULL);
            expect(*state, MW_INPUT_UP, NULL);
        }
        assert_int_equal(expect(*state, MW_INPUT_TAP, NULL).x, 400);
        expect_nothing(*state);
    }
}

static void a_pad_holds_the_screensaver_off_while_it_is_used(void **state)
{
    SDL_Joystick *pad = plug(*state, 1);
    assert_true(SDL_IsScreenSaverEnabled());
    lean(pad, 30000, 0);
    expect(*state, MW_INPUT_PRESS, NULL);
    time_skipped += 50000;
    expect_nothing(*state);
    assert_false(SDL_IsScreenSaverEnabled());
    time_skipped += 50000;
    lean(pad, 29000, 0); // a tremor is no use
    expect_nothing(*state);
    assert_true(SDL_IsScreenSaverEnabled());
}

static void joy_cons_have_their_own_labels(void **state)
{
    static const struct {
        Uint16 product;
        const char *start, *shoulder;
    } MODELS[] = {{0x2006, "Minus", "SL"}, {0x2007, "Plus", "SL"}, {0x2008, "Plus", "L"}};
    Fixture *fixture = *state;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                "0x057e/0x2006,0x057e/0x2007,0x057e/0x2008");
    for (int i = 0; i < 3; i++) {
        SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            .nbuttons = 15,
            .vendor_id = 0x057e,
            .product_id = MODELS[i].product,
        });
        int pad = expect(fixture, MW_INPUT_PLUG, NULL).pad;
        char label[MW_INPUT_NAME_SIZE];
        mw_input_label(fixture->input, "pad:start", pad, label);
        assert_string_equal(label, MODELS[i].start);
        mw_input_label(fixture->input, "pad:leftshoulder", pad, label);
        assert_string_equal(label, MODELS[i].shoulder);
    }
}

static void text_being_composed_arrives_at_any_length(void **state)
{
    Fixture *fixture = *state;
    const char *words = "めいろのでぐちはどこですか";
    SDL_PushEvent(&(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "めい", .length = 1}});
    SDL_Event longer = {.type = SDL_TEXTEDITING_EXT};
    SDL_asprintf(&longer.editExt.text, "%s", words);
    SDL_PushEvent(&longer);
    assert_int_equal(expect(fixture, MW_INPUT_COMPOSE, "めい").caret, 1);
    expect(fixture, MW_INPUT_COMPOSE, words);

    mw_input_place_typing(fixture->input, 10, 20, 2, 30);
    assert_true(SDL_RectEquals(&typing_place, &(SDL_Rect){10, 20, 2, 30}));
}

static void a_stick_gives_eight_directions_without_chatter(void **state)
{
    SDL_Joystick *pad = plug(*state, 1);
    lean(pad, 9000, 0);
    expect_nothing(*state);
    lean(pad, 30000, -9000);
    expect(*state, MW_INPUT_PRESS, "pad:leftx+");
    expect_nothing(*state);
    lean(pad, 22000, -22000);
    expect(*state, MW_INPUT_PRESS, "pad:lefty-");
    lean(pad, 22000, 0);
    expect(*state, MW_INPUT_RELEASE, "pad:lefty-");
    lean(pad, 14000, 0);
    expect_nothing(*state);
    lean(pad, 2000, 0);
    expect(*state, MW_INPUT_RELEASE, "pad:leftx+");
}

static void an_unplugged_pad_lets_go_and_gets_its_number_back(void **state)
{
    SDL_Joystick *first = plug(*state, 1);
    SDL_Joystick *second = plug(*state, 2);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(expect(*state, MW_INPUT_PRESS, "pad:a").pad, 1);

    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 2);
    assert_int_equal(expect(*state, MW_INPUT_RELEASE, "pad:a").pad, 1);
    assert_int_equal(expect(*state, MW_INPUT_UNPLUG, NULL).pad, 1);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_START, 1);
    assert_int_equal(expect(*state, MW_INPUT_PRESS, "pad:start").pad, 2);
    plug(*state, 1);
}

static void text_files_and_focus_arrive(void **state)
{
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Θ"}});
    SDL_Event drop = {.type = SDL_DROPFILE};
    SDL_asprintf(&drop.drop.file, "/a b.zip");
    SDL_PushEvent(&drop);
    SDL_WindowEvent blur = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    SDL_PushEvent(&(SDL_Event){.window = blur});
    expect(*state, MW_INPUT_TEXT, "Θ");
    expect(*state, MW_INPUT_DROP, "/a b.zip");
    expect(*state, MW_INPUT_BLUR, NULL);
}

static void controls_have_labels(void **state)
{
    Fixture *fixture = *state;
    char label[MW_INPUT_NAME_SIZE];
    assert_true(mw_input_label(fixture->input, "key:Left Shift", 0, label));
    assert_string_equal(label, "Left Shift");
    assert_true(mw_input_label(NULL, "pad:leftshoulder", 3, label));
    assert_string_equal(label, "LB");
    assert_false(mw_input_label(fixture->input, "key:Any", 0, label));
    assert_false(mw_input_label(fixture->input, "key:Scancode 9999", 0, label));
    assert_false(mw_input_label(fixture->input, "pad:q", 1, label));
    assert_false(mw_input_label(fixture->input, "", 0, label));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_tap_inside_one_frame_arrives_by_its_position),
        TEST(a_flood_of_events_keeps_its_order),
        TEST(a_click_may_wobble_but_a_drag_is_no_click),
        TEST(the_other_buttons_are_told_by_hovers),
        TEST(the_wheel_turns_where_the_mouse_is),
        TEST(a_finger_taps_in_pixels),
        TEST(two_fingers_pinch_and_never_tap),
        TEST(a_touch_pad_is_no_touch_screen),
        TEST(the_mouse_outlives_a_finger_that_never_lifts),
        TEST(a_touch_after_cancelled_ones_taps_once),
        TEST(a_pad_holds_the_screensaver_off_while_it_is_used),
        TEST(joy_cons_have_their_own_labels),
        TEST(text_being_composed_arrives_at_any_length),
        TEST(a_stick_gives_eight_directions_without_chatter),
        TEST(an_unplugged_pad_lets_go_and_gets_its_number_back),
        TEST(text_files_and_focus_arrive),
        TEST(controls_have_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
